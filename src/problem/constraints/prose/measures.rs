//! Bounds in words: "the number of nodes in the tree is in the range [1, 100]", "n 是偶数".

use super::claims::parity;
use super::lexicon::Word::{self, *};
use super::reading::Reading;
use super::sentence::{Piece, Sentence};
use crate::problem::constraints::layout::ValueKind;
use crate::problem::constraints::rule::{Expr, Fold, Operator, Place, Relation, Structure, Test};

const RELATIONS: [Word; 6] = [AtMost, AtLeast, Less, Greater, Equal, Exactly];
const SUBJECTS: [Word; 14] =
    [Count, Length, Sum, Depth, Node, Tree, SearchTree, List, Graph, Value, Item, Integer, Text, Contains];

pub fn bounds(sentence: &Sentence) -> Option<Reading> {
    let predicates = [Range, Between, Strictly, Even, Odd, Positive, NonNegative, Distinct, Consists];
    sentence
        .allow(&[&RELATIONS, &SUBJECTS, &predicates], |piece| matches!(piece, Piece::Range(..) | Piece::Term(_)))?;
    let (about, limit) = split(sentence)?;
    if about.has(Depth) {
        return depth(&about, limit);
    }
    let subjects = subjects(&about)?;
    let compare = |left: &Expr, relation, right: &Expr| sentence.parser.compare(left, relation, right);
    let mut tests = Vec::new();
    for subject in &subjects {
        match sentence.ranges()[..] {
            [] => {}
            [(low, high)] => {
                tests.extend([compare(low, Relation::AtMost, subject)?, compare(subject, Relation::AtMost, high)?]);
            }
            _ => return None,
        }
        if let Some((word, limit)) = &limit {
            tests.push(match word {
                AtMost => compare(subject, Relation::AtMost, limit),
                AtLeast => compare(limit, Relation::AtMost, subject),
                Less => compare(subject, Relation::Less, limit),
                Greater => compare(limit, Relation::Less, subject),
                _ => compare(subject, Relation::Equal, limit),
            }?);
        }
        if sentence.has_any(&[Even, Odd]) {
            tests.push(parity(subject.clone(), sentence.has(Odd)));
        }
        if sentence.has_any(&[Positive, NonNegative]) {
            let least = Expr::Int(sentence.has(Positive).into());
            tests.push(Test::at_most(least, subject.clone()));
        }
    }
    if tests.is_empty() {
        return None;
    }
    if !sentence.has(Distinct) {
        return Some(Reading::of(tests));
    }
    for subject in &subjects {
        let Expr::At(place) = subject else { return None };
        // "hats[i] contains distinct values from 1 to 40" is about each list by itself.
        let named = about.places()?.into_iter().find(|named| named.root == place.root);
        let depth = named.map(|named| named.path.len()).filter(|&depth| depth < place.path.len());
        tests.push(Test::Distinct(place.clone(), depth.unwrap_or(0)));
    }
    Some(Reading::of(tests))
}

/// Parts what the sentence is about from the limit that it sets: "at most 5".
fn split<'a>(sentence: &Sentence<'a>) -> Option<(Sentence<'a>, Option<(Word, Expr)>)> {
    let mut about = sentence.clone();
    about.pieces.dedup();
    let said: Vec<_> = RELATIONS.into_iter().filter(|word| sentence.has(*word)).collect();
    let linked = sentence.linked();
    let is_limit = |piece: &Piece| match piece {
        Piece::Term(Expr::At(place)) => !linked.contains(place),
        _ => matches!(piece, Piece::Term(_)),
    };
    let (word, start) = match said[..] {
        [word] => (word, about.pieces.iter().position(|piece| *piece == Piece::Word(word))?),
        // "The number of nodes is n", "the length of s is 5".
        [] if sentence.has(Node) && !sentence.has(Value) => (Equal, 0),
        [] if sentence.has_any(&[Length, Sum]) => (Equal, about.pieces.len() - 1),
        [] => (Equal, about.pieces.len()),
        _ => return None,
    };
    let found = (start..about.pieces.len()).find(|&at| is_limit(&about.pieces[at]));
    let limit = match found.map(|at| about.pieces.remove(at)) {
        Some(Piece::Term(limit)) => Some((word, limit)),
        _ if said.is_empty() => None,
        _ => return None,
    };
    if about.constants().is_empty() { Some((about, limit)) } else { None }
}

fn subjects(about: &Sentence) -> Option<Vec<Expr>> {
    let is_about_nodes = about.has_any(&[Node, Tree, SearchTree]);
    let mut terms: Vec<_> = about.terms().cloned().collect();
    if terms.is_empty() {
        let whole = |kind: &ValueKind| matches!(kind, ValueKind::List(_)) && about.layout().roots.len() == 1;
        let places = if is_about_nodes { about.linked() } else { about.sole(whole) };
        terms.extend(places.into_iter().map(Expr::At));
    }
    // 节点数 is a count, and "the tree has 5 nodes" too.
    let counts_nodes = about.has(Node) && !about.has_any(&[Value, Distinct]);
    let counts_items = about.has(Count) || (about.has_any(&[Contains, Consists]) && about.ranges().is_empty());
    let is_plain = about.has_any(&[Even, Odd, Positive, NonNegative]) && !about.has(Count);
    let measure = |term: Expr| match term {
        Expr::At(place) if counts_nodes && !about.linked().contains(&place) => None,
        Expr::At(place) if about.has(Length) && about.has_any(&[Item, Text]) && holds_lists(about, &place) => {
            Some(Expr::Length(place.each()))
        }
        Expr::At(place) if about.has(Item) && about.kind(&place) == Some(&ValueKind::Text) => None,
        Expr::At(_) if counts_nodes || about.has(Length) || (counts_items && !is_plain) => about.parser.length(term),
        Expr::At(place) => about.layout().descend(&place, ValueKind::is_number).map(Expr::At),
        _ => Some(term),
    };
    let subjects = terms.into_iter().map(measure).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())?;
    if !about.has(Sum) {
        return if subjects.iter().all(|subject| about.is_numeric(subject)) { Some(subjects) } else { None };
    }
    let mut totals = subjects
        .into_iter()
        .map(|term| if term.has_index() { about.parser.total(Fold::Sum, term) } else { Some(term) });
    let first = totals.next()??;
    Some(vec![totals.try_fold(first, |sum, term| Some(Expr::binary(Operator::Add, sum, term?)))?])
}

fn holds_lists(about: &Sentence, place: &Place) -> bool {
    about.kind(&place.each()).is_some_and(|kind| kind.item().is_some())
}

/// Statements count depth in nodes or in edges. Cases may use the looser count; generated inputs keep to the stricter.
fn depth(about: &Sentence, limit: Option<(Word, Expr)>) -> Option<Reading> {
    let most = match (limit, &about.ranges()[..]) {
        (Some((AtMost, Expr::Int(most))), []) => most,
        (None, [(Expr::Int(0 | 1), Expr::Int(most))]) => *most,
        _ => return None,
    };
    let most = usize::from(u16::try_from(most).ok()?);
    let trees = about.places_or(|| about.linked()).filter(|trees| trees.iter().all(|tree| tree.path.is_empty()))?;
    let levels = |most| trees.iter().map(move |tree| Test::Structured(tree.clone(), Structure::Levels(most)));
    Some(Reading { likely: levels(most).collect(), ..Reading::of(levels(most + 1)) })
}
