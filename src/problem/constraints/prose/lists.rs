//! What is said of a list as a whole: distinct, sorted, a permutation, holding some value.

use super::lexicon::Word::{self, *};
use super::reading::Reading;
use super::sentence::{Piece, Sentence, nothing};
use super::{calls, graphs};
use crate::problem::constraints::layout::ValueKind;
use crate::problem::constraints::rule::{Expr, Fold, Operator, Place, Relation, Structure, Test};

pub const NOUNS: [Word; 9] = [Item, Value, Integer, Digit, Pair, Text, Char, Letter, List];
const ORDERS: [Word; 4] = [Sorted, Ascending, Descending, Strictly];

pub fn distinct(sentence: &Sentence) -> Option<Reading> {
    let words =
        [Distinct, Duplicate, Same, Not, Contains, Consists, Exists, Exactly, Node, Tree, SearchTree, Edge, Calls];
    sentence.allow(&[&NOUNS, &words], |piece| matches!(piece, Piece::Group(_) | Piece::Method(_)))?;
    let is_said = if sentence.has(Not) { [Duplicate, Same].as_slice() } else { &[Distinct] };
    if !sentence.has_any(is_said) || (sentence.has(Not) && sentence.has(Distinct)) {
        return None;
    }
    if let Some(Piece::Group(fields)) = sentence.pieces.iter().find(|piece| matches!(piece, Piece::Group(_))) {
        let first = fields[0].place()?;
        let rows = first.prefix(first.path.len().checked_sub(2)?);
        let is_field = |(at, field): (usize, &Expr)| {
            field
                .place()
                .is_some_and(|place| place.root == rows.root && place.path.last() == Some(&Expr::Int(at as i128)))
        };
        let reading = if fields.len() == 2 {
            graphs::distinct_pairs(sentence, rows.clone())
        } else {
            Reading::of([Test::Distinct(rows.each(), 0)])
        };
        return if fields.iter().enumerate().all(is_field) { Some(reading) } else { None };
    }
    let places = sentence.places_or(|| {
        if sentence.has(Edge) {
            Vec::new()
        } else if sentence.has_any(&[Node, Tree, SearchTree]) {
            sentence.linked()
        } else if sentence.has(Pair) {
            sentence.sole(ValueKind::is_table)
        } else {
            sentence.sole(|kind| matches!(kind, ValueKind::List(_)))
        }
    })?;
    // "x and y are different".
    if let [a, b] = &places[..]
        && a.path.len() == b.path.len()
        && (a.path.is_empty() || a.root == b.root)
        && !sentence.has_any(&NOUNS)
        && !sentence.has_any(&[Contains, Consists, Not])
        && !matches!(sentence.kind(a)?, ValueKind::List(_))
    {
        return Some(Reading::of([sentence.parser.compare(
            &Expr::At(a.clone()),
            Relation::Unequal,
            &Expr::At(b.clone()),
        )?]));
    }
    let methods = sentence.methods();
    let mut reading = Reading::default();
    for place in places.iter().filter(|place| methods.is_empty() || methods.contains(&place.root)) {
        reading = reading.and(match distinct_at(sentence, place)? {
            Test::Distinct(row, 0)
                if row.path.len() == 1
                    && !sentence.parser.scope.is_directed
                    && graphs::is_edge_list(sentence, &row.prefix(0)) =>
            {
                let likely = vec![Test::DistinctPairs { rows: row.prefix(0), either_way: true }];
                Reading { likely, ..Reading::of([Test::Distinct(row, 0)]) }
            }
            test => Reading::of([test]),
        });
    }
    Some(reading)
}

pub fn sorted(sentence: &Sentence) -> Option<Reading> {
    let words = [Row, Column, Distinct, Calls, Contains, Consists];
    sentence.allow(&[&NOUNS, &ORDERS, &words], |piece| matches!(piece, Piece::Method(_)))?;
    if !sentence.has_any(&[Sorted, Ascending, Descending]) || (sentence.has(Ascending) && sentence.has(Descending)) {
        return None;
    }
    let is_table_wise = sentence.has_any(&[Row, Column]);
    let strictly = sentence.has_any(&[Strictly, Distinct]);
    let places = sentence.places_or(|| match sentence.linked() {
        _ if is_table_wise => sentence.sole(ValueKind::is_table),
        linked if linked.is_empty() => sentence.sole(|kind| matches!(kind, ValueKind::List(_))),
        linked => linked,
    })?;
    let mut tests = Vec::new();
    for place in places {
        if let Some(test) = calls::rising(sentence, &place, strictly) {
            tests.push(test);
            continue;
        }
        let is_list = sentence.kind(&place)?.item().is_some();
        let (cell, axes) = if is_table_wise {
            let axes = [(Row, 1), (Column, 0)].into_iter().filter(|(word, _)| sentence.has(*word));
            (Place::root(place.root).each().each(), axes.map(|(_, axis)| axis).collect())
        } else if is_list {
            (place.each(), vec![place.path.len()])
        } else {
            (place.clone(), vec![place.last_variable()?])
        };
        for axis in axes {
            let mut next = cell.clone();
            next.path[axis] = next.path[axis].clone().plus(1);
            let (low, high) = if sentence.has(Descending) { (next, cell.clone()) } else { (cell.clone(), next) };
            let relation = if strictly { Relation::Less } else { Relation::AtMost };
            tests.push(sentence.parser.compare(&Expr::At(low), relation, &Expr::At(high))?);
        }
    }
    Some(Reading::of(tests))
}

pub fn permutation(sentence: &Sentence) -> Option<Reading> {
    sentence.allow(&[&NOUNS, &[Permutation, Range, Between, Contains, Consists]], |piece| {
        matches!(piece, Piece::Range(..))
    })?;
    if !sentence.has(Permutation) {
        return None;
    }
    let places = sentence.places_or(Vec::new)?;
    match (&places[..], &sentence.ranges()[..]) {
        ([a, b], []) if sentence.kind(a)?.item().is_some() && sentence.kind(a) == sentence.kind(b) => {
            let lengths = Test::equal(Expr::Length(a.clone()), Expr::Length(b.clone()));
            if !a.path.is_empty() || !b.path.is_empty() {
                return None;
            }
            Some(Reading::of([Test::Rearranged(a.clone(), b.clone()), lengths]))
        }
        (_, [(low, high)]) => places.iter().try_fold(Reading::default(), |reading, list| {
            let item = Expr::At(list.each());
            let count = Expr::binary(Operator::Subtract, (*high).clone(), (*low).clone()).plus(1);
            if !sentence.is_numeric(&item) {
                return None;
            }
            Some(reading.and(Reading::of([
                sentence.parser.compare(low, Relation::AtMost, &item)?,
                sentence.parser.compare(&item, Relation::AtMost, high)?,
                Test::Distinct(list.each(), list.path.len()),
                Test::equal(Expr::Length(list.clone()), count),
            ])))
        }),
        _ => None,
    }
}

/// Rotated, a mountain, not empty, or as long as another.
pub fn shape(sentence: &Sentence) -> Option<Reading> {
    let lists = sentence
        .places_or(|| sentence.linked())
        .or_else(|| sentence.terms().map(|term| term.place().cloned()).collect())?;
    if lists.is_empty() || !lists.iter().all(|list| sentence.kind(list).is_some_and(|kind| kind.item().is_some())) {
        return None;
    }
    let each = |test: &dyn Fn(Place) -> Test| Some(Reading::of(lists.iter().cloned().map(test)));
    let at_least = |least, list| Test::at_most(Expr::Int(least), Expr::Length(list));
    if sentence.has(Rotated) {
        sentence.allow(&[&[Rotated, Sorted, Ascending, List, May, Between, Calls]], |piece| {
            matches!(piece, Piece::Range(..))
        })?;
        each(&|list| Test::Structured(list, Structure::Rotated))
    } else if sentence.has(Mountain) {
        sentence.allow(&[&[Mountain, List, Valid]], nothing)?;
        Some(each(&|list| Test::Structured(list, Structure::Mountain))?.and(each(&|list| at_least(3, list))?))
    } else if sentence.has(Length) && sentence.has_any(&[Same, Equal])
        || sentence.has(Equal) && sentence.places().is_none()
    {
        sentence.allow(&[&[Length, Same, Equal, Contains, Text, Item]], nothing)?;
        let mut list = lists[0].clone();
        if let [_, others @ ..] = &lists[..]
            && !others.is_empty()
        {
            return Some(Reading::of(
                others.iter().map(|other| Test::equal(Expr::Length(other.clone()), Expr::Length(list.clone()))),
            ));
        }
        if list.path.is_empty() {
            list = list.each();
        }
        let mut first = list.clone();
        let at = list.last_variable()?;
        first.path[at] = Expr::Int(0);
        Some(Reading::of([Test::equal(sentence.parser.length(Expr::At(list))?, Expr::Length(first))]))
    } else {
        sentence.allow(&[&[Not, Empty, NonEmpty, List, Tree, Text]], nothing)?;
        let is_said = if sentence.has(Not) { sentence.has(Empty) } else { sentence.has(NonEmpty) };
        if is_said { each(&|list| at_least(1, list)) } else { None }
    }
}

/// "There is exactly one '@' in the grid."
pub fn occurrence(sentence: &Sentence) -> Option<Reading> {
    let words = [AtLeastOne, ExactlyOne, Exactly, Contains, Exists, EachMethod, Char, Item, List];
    sentence.allow(&[&words], |piece| matches!(piece, Piece::Term(_) | Piece::Claim(_)))?;
    let mut wanted = Vec::new();
    for piece in &sentence.pieces {
        match piece {
            Piece::Claim(tests) => wanted.extend(tests.iter().cloned()),
            Piece::Term(value) if value.is_constant() => {
                let [list] = &sentence.places_or(|| sentence.sole(|kind| kind.item().is_some()))?[..] else {
                    return None;
                };
                if !list.path.is_empty() {
                    return None;
                }
                let cell = sentence.layout().descend(list, ValueKind::is_scalar)?;
                wanted.push(sentence.parser.compare(&Expr::At(cell), Relation::Equal, value)?);
            }
            _ => {}
        }
    }
    let relation = if sentence.has(ExactlyOne) { Relation::Equal } else { Relation::AtMost };
    let count = |test| {
        let Test::Compare(cell @ Expr::At(_), Relation::Equal, Expr::Int(value)) = test else { return None };
        if !cell.has_index() {
            return None;
        }
        let total = Expr::Total(Fold::Count(value.try_into().ok()?), Box::new(cell));
        Some(Test::Compare(Expr::Int(1), relation, total))
    };
    let tests: Vec<_> = wanted.into_iter().map(count).collect::<Option<_>>()?;
    if sentence.has_any(&[AtLeastOne, ExactlyOne]) { Reading::unless_empty(tests) } else { None }
}

/// "p and q exist in the tree", "each arr2[i] is in arr1".
pub fn among(sentence: &Sentence) -> Option<Reading> {
    sentence.allow(&[&NOUNS, &[Exists, AtLeastOne, Node, Tree, SearchTree, Distinct]], nothing)?;
    if !sentence.has_any(&[Exists, In]) {
        return None;
    }
    let mut members = sentence.places()?;
    let is_scalar = |place: &Place| sentence.kind(place).is_some_and(ValueKind::is_scalar);
    let list = match sentence.linked().into_iter().next() {
        Some(tree) if sentence.has_any(&[Tree, SearchTree]) && !members.contains(&tree) => tree,
        // nums 中存在 target.
        _ if is_scalar(members.last()?) => members.remove(0),
        _ => members.pop()?,
    };
    let pool = list.each();
    if !list.path.is_empty() || members.is_empty() {
        return None;
    }
    let kind = sentence.kind(&pool)?;
    let among = |member| Some(Test::Among(sentence.layout().descend(member, |other| other == kind)?, pool.clone()));
    let mut tests: Vec<_> = members.iter().map(among).collect::<Option<_>>()?;
    if sentence.has(Distinct) {
        let [a, b] = &members[..] else { return None };
        tests.push(sentence.parser.compare(&Expr::At(a.clone()), Relation::Unequal, &Expr::At(b.clone()))?);
    }
    Some(Reading::of(tests))
}

/// "All words[i] are unique" compares the words, and "the letters of words[i] are unique" looks
/// inside each.
fn distinct_at(sentence: &Sentence, place: &Place) -> Option<Test> {
    let kind = sentence.kind(place)?;
    let names_parts = sentence.has_any(&[Item, Value, Integer, Digit, Text, Char, Letter]);
    let looks_inside = match kind {
        _ if kind.is_scalar() => false,
        _ if place.path.is_empty() => true,
        ValueKind::Text => sentence.has_any(&[Char, Letter, Digit]),
        _ => sentence.has_any(&[Contains, Consists, Not]) || (names_parts && !sentence.is_tuple(place)),
    };
    if !looks_inside {
        return place.last_variable().map(|_| Test::Distinct(place.clone(), 0));
    }
    let is_grid = kind.is_table() && names_parts && !sentence.has(Pair) && !sentence.is_tuple(&place.each());
    Some(Test::Distinct(if is_grid { place.each().each() } else { place.each() }, place.path.len()))
}
