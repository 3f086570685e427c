//! Which problems are timed. The seed decides, and nothing else.

use std::path::Path;

use ojay::language::LANGUAGES;
use ojay::problem::bank::{self, Key};
use ojay::problem::signature::{Answer, Signature, Type};

use crate::bed::{REPOSITORY, source};

const SEED: u64 = 2027;

const QUOTAS: [(Shape, usize); 7] = [
    (Shape::Plain, 9),
    (Shape::AnyOrder, 1),
    (Shape::Checker, 1),
    (Shape::Tree, 3),
    (Shape::LinkedList, 2),
    (Shape::InPlace, 1),
    (Shape::Design, 3),
];

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Plain,
    AnyOrder,
    Checker,
    Tree,
    LinkedList,
    InPlace,
    Design,
}

/// The first keys of each shape, among those that exist in every language.
pub fn from_bank() -> Vec<Key> {
    let mut open = QUOTAS;
    let mut drawn = Vec::new();
    for key in shuffled(bank::numbers()) {
        if LANGUAGES.iter().any(|language| language.starter(&key.signature).is_none()) {
            continue;
        }
        let shape = shape(&key);
        if let Some((_, left)) = open.iter_mut().find(|(wanted, left)| Some(*wanted) == shape && *left > 0) {
            *left -= 1;
            drawn.push(key);
        }
        if open.iter().all(|(_, left)| *left == 0) {
            return drawn;
        }
    }
    panic!("the bank has too few keys of some shape");
}

/// The first `count` keys among those with these slugs.
pub fn among(slugs: &[String], count: usize) -> Vec<Key> {
    let number = |slug: &String| bank::by_slug(slug).unwrap().unwrap().manifest.id.unwrap().parse().unwrap();
    shuffled(slugs.iter().map(number).collect()).take(count).collect()
}

/// Stops before anything is timed if a drawn problem has no solution, as when a new key has changed the draw.
pub fn require_solutions(keys: &[Key], extensions: &[&str]) {
    let files = keys.iter().flat_map(|key| extensions.iter().map(|extension| file(key, extension)));
    let paths = files.map(|file| format!("benches/.baseline/{file}"));
    let missing: Vec<_> = paths.filter(|path| !Path::new(REPOSITORY).join(path).exists()).collect();
    assert!(missing.is_empty(), "the draw has changed; write these from the statements:\n{}", missing.join("\n"));
}

pub fn right_solution(key: &Key, extension: &str) -> String {
    source(&file(key, extension))
}

pub fn wrong_solution(key: &Key, extension: &str) -> String {
    let mistakes: toml::Table = source("drawn/mistakes.toml").parse().unwrap();
    let mistake = mistakes.get(&key.slug).and_then(|by_extension| by_extension.get(extension));
    let mistake = mistake.unwrap_or_else(|| panic!("drawn/mistakes.toml has nothing for {}", file(key, extension)));
    let [piece, replacement]: [String; 2] = mistake.clone().try_into().unwrap();
    let right = right_solution(key, extension);
    assert_eq!(right.matches(&piece).count(), 1, "{} must have `{piece}` once", file(key, extension));
    right.replace(&piece, &replacement)
}

fn file(key: &Key, extension: &str) -> String {
    format!("drawn/{}.{extension}", key.slug)
}

/// A key's rank depends on no other key, so that a new one seldom changes the draw.
fn shuffled(mut numbers: Vec<u32>) -> impl Iterator<Item = Key> {
    numbers.sort_by_key(|number| xxhash_rust::xxh3::xxh3_64_with_seed(&number.to_le_bytes(), SEED));
    numbers.into_iter().map(|number| bank::by_number(number).unwrap().unwrap())
}

/// `None` for the rare ones: a codec, a hidden interface, an answer that is a prefix, other kinds of node.
fn shape(key: &Key) -> Option<Shape> {
    let types = key.signature.types();
    let has = |wanted: Type| types.iter().any(|ty| *ty.innermost() == wanted);
    let is_plain = |ty: &Type| {
        use Type::{Boolean, Character, Double, Integer, Long, String};
        matches!(ty.innermost(), Integer | Long | Double | Boolean | Character | String)
    };
    match key.signature {
        Signature::Design(_) => Some(Shape::Design),
        Signature::Function(_, Answer::InPlace(_)) => Some(Shape::InPlace),
        Signature::Function(_, Answer::Prefix(_)) | Signature::Codec(_) | Signature::Hidden(_) => None,
        _ if has(Type::TreeNode) => Some(Shape::Tree),
        _ if has(Type::ListNode) => Some(Shape::LinkedList),
        _ if !types.iter().all(is_plain) => None,
        _ if key.defines("check") => Some(Shape::Checker),
        _ if key.manifest.comparison(&key.signature).frees_order() => Some(Shape::AnyOrder),
        _ => Some(Shape::Plain),
    }
}
