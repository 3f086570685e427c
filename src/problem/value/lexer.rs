//! The characters of the notation: spaces, comments, words, numbers and strings, however typed.

use super::error::{Malformed, SyntaxError};
use super::json;
use crate::system::names::half_width;

pub struct Lexer<'a> {
    pub text: &'a str,
    /// A byte offset into `text`.
    pub at: usize,
}

impl Lexer<'_> {
    /// The next character, in its ASCII form where an input method gives another.
    pub fn peek(&self) -> Option<char> {
        match self.text.as_bytes().get(self.at) {
            Some(&byte) if byte.is_ascii() => Some(byte as char),
            _ => self.raw().map(ascii_form),
        }
    }

    pub fn advance(&mut self) {
        self.at += 1;
        while !self.text.is_char_boundary(self.at) && self.at < self.text.len() {
            self.at += 1;
        }
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    /// Passes over a `null` that ends an item of a list. Trees and the results of calls are mostly these.
    pub fn eat_plain_null(&mut self) -> bool {
        let found = matches!(self.text.as_bytes().get(self.at..), Some([b'n', b'u', b'l', b'l', b',' | b']', ..]));
        if found {
            self.at += "null".len();
        }
        found
    }

    /// Passes over spaces and comments, and over line breaks if `across_lines`.
    pub fn skip(&mut self, across_lines: bool) {
        loop {
            match self.peek() {
                Some(' ') => self.advance(),
                Some('\n' | '\r') if across_lines => self.advance(),
                Some('\t' | '\x0c') => self.advance(),
                Some('#') if !self.at_level_mark() => {
                    self.at += self.text[self.at..].find(['\n', '\r']).unwrap_or(self.text.len() - self.at);
                }
                _ => return,
            }
        }
    }

    /// Letters, digits and underscores.
    pub fn word(&mut self) -> String {
        let mut word = String::new();
        while let Some(c) = self.peek().filter(|&c| c.is_alphanumeric() || c == '_') {
            word.push(c);
            self.advance();
        }
        word
    }

    /// Appends the number that starts here.
    pub fn number(&mut self, out: &mut String) -> Result<(), SyntaxError> {
        let start = self.at;
        let from = out.len();
        if self.eat('-') {
            out.push('-');
            self.skip(false);
        } else {
            self.eat('+');
        }
        let digits_from = out.len();
        let mut whole = true;
        while let Some(c) = self.peek() {
            match c {
                '0'..='9' => out.push(c),
                '_' => {}
                '+' | '-' if out.ends_with(['e', 'E']) => out.push(c),
                '.' | 'a'..='z' | 'A'..='Z' => {
                    whole = false;
                    out.push(c);
                }
                _ => break,
            }
            self.advance();
        }
        let digits = &out[digits_from..];
        if whole && !digits.is_empty() {
            if digits.len() > 1 && digits.starts_with('0') {
                return Err(SyntaxError::new(start, Malformed::LeadingZero(json::excerpt(digits).into())));
            }
            if digits == "0" && digits_from > from {
                out.remove(from);
            }
            return Ok(());
        }
        let Ok(number) = out[from..].parse() else {
            return Err(SyntaxError::new(start, Malformed::NotANumber(json::excerpt(&out[from..]).into())));
        };
        out.truncate(from);
        json::push_float(out, number);
        Ok(())
    }

    /// Appends the string that starts here. Nothing inside it is changed but escapes.
    pub fn string(&mut self, out: &mut String) -> Result<(), SyntaxError> {
        let start = self.at;
        let closers = match self.raw() {
            Some('“' | '”') => ['”', '“'],
            Some('‘' | '’') => ['’', '‘'],
            opener => [opener.unwrap_or('"'); 2],
        };
        self.advance();
        out.push('"');
        loop {
            let plain = self.text.as_bytes()[self.at..].iter();
            let plain = plain.take_while(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\'' | b'\\'));
            let end = self.at + plain.count();
            out.push_str(&self.text[self.at..end]);
            self.at = end;
            let Some(c) = self.raw().filter(|c| !matches!(c, '\n' | '\r')) else {
                return Err(SyntaxError::new(start, Malformed::UnclosedString { closer: closers[0] }));
            };
            self.advance();
            match c {
                '\\' => json::push_char(out, self.escape()?),
                _ if closers.contains(&c) => break,
                _ => json::push_char(out, c),
            }
        }
        out.push('"');
        Ok(())
    }

    fn escape(&mut self) -> Result<char, SyntaxError> {
        let start = self.at - 1;
        let unknown = || SyntaxError::new(start, Malformed::UnknownEscape);
        let c = self.raw().ok_or_else(unknown)?;
        self.advance();
        Ok(match c {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'b' => '\x08',
            'f' => '\x0c',
            'u' => {
                let half = |at: usize| u16::from_str_radix(self.text.get(at..at + 4)?, 16).ok();
                let first = half(self.at).ok_or_else(unknown)?;
                let second = if self.text[self.at + 4..].starts_with("\\u") { half(self.at + 6) } else { None };
                let decoded = char::decode_utf16([first].into_iter().chain(second)).next().and_then(Result::ok);
                let c = decoded.ok_or_else(|| SyntaxError::new(start, Malformed::LoneSurrogate))?;
                self.at += c.len_utf16() * 6 - 2;
                c
            }
            _ if matches!(ascii_form(c), '"' | '\'' | '\\' | '/') => c,
            _ => return Err(unknown()),
        })
    }

    fn raw(&self) -> Option<char> {
        self.text.get(self.at..)?.chars().next()
    }

    /// The site ends each level of a tree with next pointers in `#`: `[1,#,2,3,#]`.
    fn at_level_mark(&self) -> bool {
        self.text[self.at..].strip_prefix('#').is_some_and(|rest| rest.starts_with([',', ']']))
    }
}

fn ascii_form(c: char) -> char {
    match c {
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '。' => '.',
        '−' | '–' => '-',
        '×' => '*',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' => ' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ => half_width(c),
    }
}
