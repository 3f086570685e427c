//! Reads LeetCode's notation, with Python's short forms for large values, into compact JSON.
//!
//! It knows no types: `signature` decides whether the values fit.

use std::fmt::Write;

pub use super::error::{Found, Malformed, SyntaxError, Wanted};
use super::json;
use super::lexer::Lexer;

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_DEPTH: usize = 1000;

/// One top-level value of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// The `nums` of `nums = [1]`.
    pub name: Option<String>,
    pub json: String,
    /// Where the value starts in the text, in bytes.
    pub start: usize,
}

/// Reads every value of a case file.
pub fn parse(text: &str) -> Result<Vec<Item>, SyntaxError> {
    let mut parser = Parser::new(text, 0);
    let mut items = Vec::new();
    while let Some(name) = parser.next_name() {
        let start = parser.lexer.at;
        parser.sum(0)?;
        parser.end_of_item()?;
        let json = std::mem::take(&mut parser.out);
        parser.spend(json.len() + size_of::<Item>())?;
        items.push(Item { name, json, start });
    }
    Ok(items)
}

/// Where in `text` the byte `offset` of an item's JSON came from. It reads the item again, so that
/// a file without faults pays nothing for positions.
pub fn locate(text: &str, item: &Item, offset: usize) -> usize {
    let mut parser = Parser::new(text, item.start);
    parser.sought = Some((offset, item.start));
    _ = parser.sum(0);
    parser.sought.map_or(item.start, |(_, found)| found)
}

const LABELS: [&str; 6] = ["input", "output", "expected", "输入", "输出", "预期结果"];
const EXPLANATIONS: [&str; 2] = ["explanation", "解释"];

struct Parser<'a> {
    lexer: Lexer<'a>,
    out: String,
    /// Bytes made that are no longer in `out`. They count, so that `[[0] * 9999999] * 0` is not free.
    spent: usize,
    /// For [`locate`]: an offset in `out`, and the start in the text of the last value up to it.
    sought: Option<(usize, usize)>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, at: usize) -> Self {
        Parser { lexer: Lexer { text, at }, out: String::new(), spent: 0, sought: None }
    }

    /// Moves to the next top-level value and gives its name, or `None` at the end.
    fn next_name(&mut self) -> Option<Option<String>> {
        loop {
            self.lexer.skip(true);
            let start = self.lexer.at;
            if self.lexer.peek()?.is_ascii_digit() {
                return Some(None);
            }
            let word = self.lexer.word();
            self.lexer.skip(false);
            if !word.is_empty() && self.lexer.eat('=') {
                self.lexer.skip(true);
                return Some(Some(word));
            }
            let word = word.to_lowercase();
            if EXPLANATIONS.contains(&word.as_str()) {
                return None;
            }
            if !LABELS.contains(&word.as_str()) {
                self.lexer.at = start;
                return Some(None);
            }
            self.lexer.eat(':');
        }
    }

    fn end_of_item(&mut self) -> Result<(), SyntaxError> {
        if self.lexer.eat(',') || matches!(self.lexer.peek(), None | Some('\n' | '\r')) {
            return Ok(());
        }
        let start = self.lexer.at;
        let named = self.next_name().is_none_or(|name| name.is_some());
        self.lexer.at = start;
        if named { Ok(()) } else { Err(self.unexpected(Wanted::CommaOrNewLine)) }
    }

    fn sum(&mut self, depth: usize) -> Result<(), SyntaxError> {
        let from = self.out.len();
        self.product(depth)?;
        while self.lexer.peek() == Some('+') {
            let operator = self.lexer.at;
            let middle = self.out.len();
            self.lexer.advance();
            self.lexer.skip(true);
            self.product(depth)?;
            match self.out.split_at(middle) {
                (left, right) if json::is_list(&left[from..]) && json::is_list(right) => {
                    let comma = if &left[from..] == "[]" || right == "[]" { "" } else { "," };
                    self.out.replace_range(middle - 1..=middle, comma);
                }
                (left, right) if json::is_string(&left[from..]) && json::is_string(right) => {
                    self.out.replace_range(middle - 1..=middle, "");
                }
                _ => self.calculate(from, middle, operator, i64::checked_add)?,
            }
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), SyntaxError> {
        let from = self.out.len();
        self.power(depth)?;
        while self.lexer.peek() == Some('*') {
            let operator = self.lexer.at;
            let middle = self.out.len();
            self.lexer.advance();
            self.lexer.skip(true);
            self.power(depth)?;
            let (left, right) = self.out[from..].split_at(middle - from);
            let (sequence, times) = if left.starts_with(['[', '"']) { (left, right) } else { (right, left) };
            match times.parse::<i64>() {
                Ok(times) if sequence.starts_with(['[', '"']) => {
                    let sequence = sequence.to_owned();
                    self.out.truncate(from);
                    self.repeat(&sequence, usize::try_from(times).unwrap_or(0))?;
                }
                _ => self.calculate(from, middle, operator, i64::checked_mul)?,
            }
        }
        Ok(())
    }

    fn power(&mut self, depth: usize) -> Result<(), SyntaxError> {
        let from = self.out.len();
        let negated = self.lexer.peek() == Some('-');
        self.atom(depth)?;
        self.lexer.skip(depth > 0);
        let operator = self.lexer.at;
        let middle = self.out.len();
        if !(self.lexer.eat('*') && self.lexer.eat('*')) {
            self.lexer.at = operator;
            return Ok(());
        }
        self.lexer.skip(true);
        self.atom(depth)?;
        self.lexer.skip(depth > 0);
        // As in Python, `-2**2` is -4.
        let base = if negated && self.out[from..].starts_with('-') { from + 1 } else { from };
        self.calculate(base, middle, operator, |base, exponent| base.checked_pow(exponent.try_into().ok()?))
    }

    fn atom(&mut self, depth: usize) -> Result<(), SyntaxError> {
        if let Some((offset, found)) = &mut self.sought
            && self.out.len() <= *offset
        {
            *found = self.lexer.at;
        }
        self.reserve(0)?;
        match self.lexer.peek() {
            Some('0'..='9' | '-' | '+' | '.') => self.lexer.number(&mut self.out),
            Some('"' | '\'') => self.lexer.string(&mut self.out),
            Some('[') => self.list(depth, ']'),
            Some('(') => self.group(depth),
            Some('#') => {
                self.lexer.advance();
                self.out.push_str("null");
                Ok(())
            }
            Some(c) if c.is_alphabetic() || c == '_' => self.keyword(depth),
            _ => Err(self.unexpected(Wanted::Value)),
        }
    }

    fn list(&mut self, depth: usize, closer: char) -> Result<(), SyntaxError> {
        let start = self.open(depth)?;
        self.out.push('[');
        while !self.lexer.eat(closer) {
            if self.lexer.peek().is_none() {
                return Err(SyntaxError::new(start, Malformed::UnclosedBracket));
            }
            self.sum(depth + 1)?;
            self.out.push(',');
            if self.lexer.eat(',') {
                self.lexer.skip(true);
            } else if self.lexer.peek().is_some_and(|c| c != closer) {
                return Err(self.unexpected(Wanted::CommaOr(closer)));
            }
        }
        json::close_list(&mut self.out);
        Ok(())
    }

    fn group(&mut self, depth: usize) -> Result<(), SyntaxError> {
        self.open(depth)?;
        self.sum(depth + 1)?;
        if self.lexer.eat(')') { Ok(()) } else { Err(self.unexpected(Wanted::ClosingParenthesis)) }
    }

    fn open(&mut self, depth: usize) -> Result<usize, SyntaxError> {
        let start = self.lexer.at;
        if depth >= MAX_DEPTH {
            return Err(SyntaxError::new(start, Malformed::TooDeep));
        }
        self.lexer.advance();
        self.lexer.skip(true);
        Ok(start)
    }

    fn keyword(&mut self, depth: usize) -> Result<(), SyntaxError> {
        if self.lexer.eat_plain_null() {
            self.out.push_str("null");
            return Ok(());
        }
        let start = self.lexer.at;
        let word = self.lexer.word();
        self.lexer.skip(false);
        let called = self.lexer.peek() == Some('(');
        self.out.push_str(match word.to_ascii_lowercase().as_str() {
            "null" | "none" | "_" => "null",
            "true" => "true",
            "false" => "false",
            "nan" => "NaN",
            "inf" | "infinity" => "Infinity",
            "list" if called => return self.group(depth),
            "range" if called => return self.range(depth),
            _ => return Err(SyntaxError::new(start, Malformed::NotAValue(json::excerpt(&word).into()))),
        });
        Ok(())
    }

    fn range(&mut self, depth: usize) -> Result<(), SyntaxError> {
        let start = self.lexer.at;
        let from = self.out.len();
        self.list(depth, ')')?;
        let bounds: Result<Vec<i64>, _> = json::items(&self.out[from..]).take(4).map(str::parse).collect();
        let (first, stop, step) = match bounds.as_deref() {
            Ok(&[stop]) => (0, stop, 1),
            Ok(&[first, stop]) => (first, stop, 1),
            Ok(&[first, stop, step]) if step != 0 => (first, stop, step),
            _ => return Err(SyntaxError::new(start, Malformed::BadRange)),
        };
        let count = if (first < stop) == (step > 0) { first.abs_diff(stop).div_ceil(step.unsigned_abs()) } else { 0 };
        self.reserve(usize::try_from(count).unwrap_or(usize::MAX).saturating_mul(2))?;
        self.out.truncate(from);
        self.out.push('[');
        let mut number = first;
        for _ in 0..count {
            _ = write!(self.out, "{number},");
            number = number.wrapping_add(step);
            self.reserve(0)?;
        }
        json::close_list(&mut self.out);
        Ok(())
    }

    fn repeat(&mut self, sequence: &str, times: usize) -> Result<(), SyntaxError> {
        let inner = &sequence[1..sequence.len() - 1];
        let is_list = json::is_list(sequence);
        let unit = if is_list && !inner.is_empty() { format!("{inner},") } else { inner.to_owned() };
        if times < 2 {
            self.spend(sequence.len())?;
        }
        self.reserve(unit.len().saturating_mul(times))?;
        self.out.push_str(&sequence[..1]);
        self.out.push_str(&unit.repeat(times));
        if is_list {
            json::close_list(&mut self.out)
        } else {
            self.out.push('"')
        }
        Ok(())
    }

    /// Replaces the two integers at the end of `out`, which meet at `middle`, with their result.
    fn calculate(
        &mut self,
        from: usize,
        middle: usize,
        operator: usize,
        apply: fn(i64, i64) -> Option<i64>,
    ) -> Result<(), SyntaxError> {
        let (Ok(left), Ok(right)) = (self.out[from..middle].parse(), self.out[middle..].parse()) else {
            return Err(SyntaxError::new(operator, Malformed::BadOperands));
        };
        let result = apply(left, right).ok_or_else(|| SyntaxError::new(operator, Malformed::Overflow))?;
        self.out.truncate(from);
        _ = write!(self.out, "{result}");
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), SyntaxError> {
        self.spent += bytes;
        self.reserve(0)
    }

    fn reserve(&self, more: usize) -> Result<(), SyntaxError> {
        if more.saturating_add(self.spent + self.out.len()) > MAX_BYTES {
            return Err(SyntaxError::new(self.lexer.at, Malformed::TooLarge));
        }
        Ok(())
    }

    fn unexpected(&self, wanted: Wanted) -> SyntaxError {
        let found = match self.lexer.peek() {
            None => Found::EndOfFile,
            Some('\n' | '\r') => Found::EndOfLine,
            Some('\0') => Found::ZeroByte,
            Some(c) => Found::Char(c),
        };
        SyntaxError::new(self.lexer.at, Malformed::Unexpected { wanted, found })
    }
}
