//! Reads one line. A form is a set of words that it allows and a few that it needs, in any order,
//! so one form serves both languages and most ways of putting it.

mod calls;
mod choices;
mod claims;
mod graphs;
mod lexicon;
mod lists;
mod measures;
mod reading;
mod sentence;
mod strings;

use super::formula::FormulaParser;
use super::lexer::Token;
use super::rule::{Expr, Rule, Test};
use lexicon::Word;
pub use reading::Reading;
use sentence::{Piece, Sentence};

/// A line that was not understood, with what its first clauses say.
pub struct Partial(pub Reading);

type Form = fn(&Sentence) -> Option<Reading>;

const FORMS: [Form; 19] = [
    claims::formulas,
    permission,
    calls::limit,
    calls::never_empty,
    lists::distinct,
    lists::sorted,
    lists::permutation,
    lists::shape,
    lists::occurrence,
    measures::bounds,
    choices::one_of,
    choices::none_of,
    lists::among,
    strings::zeros,
    strings::spaces,
    strings::ends,
    graphs::edges,
    graphs::trees,
    graphs::direction,
];

/// How many tokens that are both a name and a word are tried both ways.
const MOST_AMBIGUOUS: u32 = 3;
const MOST_PIECES: usize = 60;

pub fn read(parser: FormulaParser, known: &[Rule]) -> Result<Reading, Partial> {
    let attempt = |pieces| clauses(Sentence { pieces, parser, known });
    let (pieces, ambiguous) = sentence::pieces(parser, 0);
    attempt(pieces).or_else(|partial| {
        let mut others = 1..1 << ambiguous.min(MOST_AMBIGUOUS);
        others.find_map(|flips| attempt(sentence::pieces(parser, flips).0).ok()).ok_or(partial)
    })
}

pub fn is_word(token: &Token) -> bool {
    lexicon::phrase(std::slice::from_ref(token)).is_some()
}

/// Takes the longest clause that has a form, then the rest, which may leave its subject unsaid.
fn clauses(mut rest: Sentence) -> Result<Reading, Partial> {
    let mut reading = Reading::default();
    if rest.has(Word::Tolerance) {
        return Ok(reading);
    }
    if rest.pieces.len() > MOST_PIECES {
        return Err(Partial(reading));
    }
    let may_split = !rest.has(Word::For);
    loop {
        let all = rest.pieces.len();
        let is_break = |&at: &usize| match &rest.pieces[at..] {
            [] => true,
            [Piece::Word(Word::And), after @ ..] => may_split && !after.contains(&Piece::Word(Word::Or)),
            // "without" starts a clause by itself.
            [Piece::Word(Word::Not), Piece::Word(Word::LeadingZero | Word::OuterSpace), ..] => true,
            _ => false,
        };
        let first = (1..=all)
            .rev()
            .filter(is_break)
            .find_map(|end| clause(Sentence { pieces: rest.pieces[..end].to_vec(), ..rest }).map(|found| (end, found)));
        let Some((end, found)) = first else { return Err(Partial(reading)) };
        reading = reading.and(found);
        let is_subject = |piece: &Piece| matches!(piece, Piece::Term(term) if !term.is_constant());
        let mut subjects: Vec<_> = rest.pieces.drain(..end).filter(is_subject).collect();
        if rest.pieces.iter().all(|piece| *piece == Piece::Word(Word::And)) {
            return Ok(reading);
        }
        if rest.pieces.iter().any(|piece| is_subject(piece) || matches!(piece, Piece::Claim(_))) {
            subjects.clear();
        }
        // The "and" goes, so that every round is shorter than the last.
        let skipped = usize::from(rest.pieces[0] == Piece::Word(Word::And));
        rest.pieces.splice(..skipped, subjects);
        if rest.pieces.len() >= all {
            return Err(Partial(reading));
        }
    }
}

fn clause(mut sentence: Sentence) -> Option<Reading> {
    let elsewhere = Piece::Term(Expr::Elsewhere);
    if sentence.pieces.contains(&elsewhere) {
        sentence.pieces.retain(|piece| *piece != elsewhere);
        if sentence.terms().all(Expr::is_constant) {
            return Some(Reading::of([Test::equal(Expr::Elsewhere, Expr::Elsewhere)]));
        }
    }
    let guard = claims::take_guard(&mut sentence);
    let mut reading = FORMS.iter().find_map(|form| form(&sentence))?;
    reading.rules = reading.rules.into_iter().map(|rule| claims::guarded(rule, &guard)).collect::<Option<_>>()?;
    Some(reading)
}

/// "may contain duplicates" demands nothing.
fn permission(sentence: &Sentence) -> Option<Reading> {
    use Word::*;
    let things = [Duplicate, LeadingZero, OuterSpace, SelfLoop, RepeatedEdge, Cycle, Empty];
    sentence.allow(
        &[&things, &[May, Or, Contains, Exists, Edge, Graph, Between, Node], &lists::NOUNS],
        sentence::nothing,
    )?;
    if !sentence.has(May) || !sentence.has_any(&things) {
        return None;
    }
    Some(Reading::default())
}
