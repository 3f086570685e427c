//! Alphabets and other sets of values: "s consists of digits and '.'", "grid[i][j] 为 0 或 1".

use super::lexicon::Word::{self, *};
use super::reading::Reading;
use super::sentence::{Piece, Sentence};
use crate::problem::constraints::layout::ValueKind;
use crate::problem::constraints::rule::{Choice, Expr, Place, Relation, Test};

const CLASSES: [Word; 10] = [Lower, Upper, BothCases, Letter, Digit, Space, Symbol, Printable, Vowel, Binary];
const NOUNS: [Word; 9] = [Char, Text, Value, Item, Integer, List, Node, Tree, Range];

pub fn one_of(sentence: &Sentence) -> Option<Reading> {
    let verbs = [Contains, Consists, Or, Equal, Between, Distinct, May];
    sentence.allow(&[&CLASSES, &NOUNS, &verbs], |piece| matches!(piece, Piece::Term(_) | Piece::Range(..)))?;
    let mut subjects: Vec<_> = sentence.terms().filter(|term| !term.is_constant()).cloned().collect();
    if subjects.is_empty() {
        let is_text = |kind: &ValueKind| {
            std::iter::successors(Some(kind), |kind| kind.item()).any(|kind| *kind == ValueKind::Text)
        };
        subjects = match (sentence.has(Node), sentence.has(Text)) {
            (true, _) if sentence.has(Value) => sentence.linked().iter().map(|list| Expr::At(list.each())).collect(),
            (false, true) => sentence.params(is_text).into_iter().map(Expr::At).collect(),
            _ => return None,
        };
    }
    let mut tests = Vec::new();
    for subject in subjects {
        let Expr::At(named) = &subject else {
            tests.push(Test::OneOf(subject, numbers(sentence)?));
            continue;
        };
        let cell = sentence.layout().descend(named, ValueKind::is_scalar)?;
        // "s contains '1'" does not say what else it has, and the digits of a number are not its value.
        let is_whole = sentence.has_any(&[Only, Consists]) || sentence.has_any(&CLASSES) || !sentence.has(Contains);
        let is_about_parts = cell == *named && sentence.has_any(&[Contains, Consists]) && named.path.is_empty();
        // "The digits in n are in the range [1, 9]" leaves room for a sign.
        let is_about_some = named.path.is_empty()
            && sentence.has(Digit)
            && !sentence.has_any(&[Only, Consists, Contains])
            && !sentence.ranges().is_empty();
        if !is_whole || is_about_parts || is_about_some || (sentence.has(May) && !sentence.has_any(&[Only, Or])) {
            return None;
        }
        tests.push(match sentence.kind(&cell)? {
            ValueKind::Char => match texts(sentence, named) {
                Some(test) => test,
                None => Test::OneOf(Expr::At(cell.clone()), characters(sentence)?),
            },
            _ => Test::OneOf(Expr::At(cell.clone()), numbers(sentence)?),
        });
        if sentence.has(Distinct) {
            tests.push(Test::Distinct(cell.clone(), named.path.len().min(cell.path.len().checked_sub(1)?)));
        }
    }
    Reading::unless_empty(tests)
}

/// "s does not contain '0'", "nums[i] is not 0".
pub fn none_of(sentence: &Sentence) -> Option<Reading> {
    sentence.allow(&[&[Not, Contains, Equal, Char, Digit, Or]], |piece| matches!(piece, Piece::Term(_)))?;
    if !sentence.has(Not) {
        return None;
    }
    let mut tests = Vec::new();
    for named in sentence.places_or(Vec::new)? {
        let cell = Expr::At(sentence.layout().descend(&named, ValueKind::is_scalar)?);
        let is_list = cell.place() != Some(&named);
        if sentence.has(Contains) != is_list || (sentence.has(Digit) && sentence.is_numeric(&cell)) {
            return None;
        }
        for value in sentence.constants() {
            tests.push(sentence.parser.compare(&cell, Relation::Unequal, value)?);
        }
    }
    Reading::unless_empty(tests)
}

fn numbers(sentence: &Sentence) -> Option<Vec<Choice>> {
    let mut ends: Vec<_> =
        sentence.constants().into_iter().map(|value| (value, value)).chain(sentence.ranges()).collect();
    if sentence.has(Binary) && ends.is_empty() {
        ends.push((&Expr::Int(0), &Expr::Int(1)));
    }
    let is_numeric = ends.iter().all(|(low, high)| sentence.is_numeric(low) && sentence.is_numeric(high));
    let has_class = CLASSES.iter().any(|class| *class != Binary && sentence.has(*class));
    let choices = ends.iter().map(|(low, high)| Choice::Between((*low).clone(), (*high).clone()));
    if !is_numeric || has_class || ends.is_empty() {
        return None;
    }
    Some(choices.collect())
}

/// `op is "add" or "jump"`: the choices are whole strings.
fn texts(sentence: &Sentence, named: &Place) -> Option<Test> {
    let string = sentence.layout().descend(named, |kind| *kind == ValueKind::Text)?;
    let quoted = |term: &Expr| if let Expr::Text(text) = term { Some(text.clone()) } else { None };
    let texts: Vec<_> = sentence.constants().into_iter().map(quoted).collect::<Option<_>>()?;
    let has_word = texts.iter().any(|text| text.as_list().is_some_and(|codes| codes.len() != 1));
    let is_about_characters = string == *named && sentence.has_any(&[Contains, Consists]);
    let is_whole = !sentence.has_any(&CLASSES) && sentence.ranges().is_empty() && !is_about_characters;
    let is_item = !named.path.is_empty() && string == *named && !sentence.has(Char);
    if !is_whole || texts.is_empty() || !(has_word || is_item) {
        return None;
    }
    Some(Test::OneOf(Expr::At(string), texts.into_iter().map(Choice::Text).collect()))
}

fn characters(sentence: &Sentence) -> Option<Vec<Choice>> {
    let code = |expr: &Expr| if let Expr::Int(code) = sentence.parser.character(expr)? { Some(code) } else { None };
    let mut runs = Vec::new();
    for (low, high) in sentence.ranges() {
        runs.push((code(low)?, code(high)?));
    }
    for constant in sentence.constants() {
        let codes = match constant {
            Expr::Text(text) => text.as_list()?.iter().filter_map(|code| code.as_int()).map(i128::from).collect(),
            _ => vec![code(constant)?],
        };
        runs.extend(codes.into_iter().map(|code| (code, code)));
    }
    // In "the digits '0' and '1'", "digits" adds none.
    let lists = |class: fn(&u8) -> bool| runs.iter().any(|(low, _)| u8::try_from(*low).is_ok_and(|low| class(&low)));
    let is_bare = |word| sentence.has(word) && !lists(u8::is_ascii_alphabetic);
    let has_case = sentence.has_any(&[Lower, Upper]);
    let both = sentence.has(BothCases) || (is_bare(Letter) && !has_case && !sentence.has(Vowel));
    let lists_lower = lists(u8::is_ascii_lowercase);
    let classes = [
        (both || (sentence.has(Lower) && !sentence.has(Vowel) && !lists_lower), "az"),
        (both || (sentence.has(Upper) && !lists(u8::is_ascii_uppercase)), "AZ"),
        (is_bare(Vowel), "aaeeiioouu"),
        (sentence.has(Binary), "01"),
        (sentence.has(Digit) && !lists(u8::is_ascii_digit) && !sentence.has(Binary), "09"),
        (sentence.has(Space), "  "),
        (sentence.has(Symbol) && !lists(u8::is_ascii_punctuation), "!/:@[`{~"),
        (sentence.has(Printable), " ~"),
    ];
    let ends = classes.iter().filter(|(is_meant, _)| *is_meant).flat_map(|(_, ends)| ends.as_bytes().chunks(2));
    let runs = ends.map(|pair| (pair[0].into(), pair[1].into())).chain(runs);
    let choices: Vec<_> = runs.map(|(low, high)| Choice::Between(Expr::Int(low), Expr::Int(high))).collect();
    if choices.is_empty() || sentence.has(Integer) { None } else { Some(choices) }
}
