//! What a line of constraints means: rules about places in the input, as `layout` lays it out.

use std::cmp::Ordering;

use crate::problem::value::Value;

/// One thing that a line demands, for every value of the index variables in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub test: Test,
    /// The test applies only where all of these hold: "for i > 0".
    pub guard: Vec<Test>,
    /// The line that it was read from. A rule without one is only likely: inputs that ojay makes
    /// keep to it, but no case is blamed for breaking it.
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Compare(Expr, Relation, Expr),
    OneOf(Expr, Vec<Choice>),
    Either(Vec<Test>),
    /// No two values at the place are equal, within one list of this many indices.
    Distinct(Place, usize),
    /// No two rows of the list have the same first two items: in this order, or in either.
    DistinctPairs {
        rows: Place,
        either_way: bool,
    },
    /// Every value at the first place is among those at the second.
    Among(Place, Place),
    /// The two lists hold the same items, as often.
    Rearranged(Place, Place),
    Structured(Place, Structure),
    /// No call of a method in `needs` finds the object empty. The numbers are roots.
    NeverEmpty {
        adds: Vec<usize>,
        takes: Vec<usize>,
        needs: Vec<usize>,
    },
    /// These arguments, each a root and a position, grow from call to call.
    Rising {
        arguments: Vec<(usize, usize)>,
        strictly: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// Inclusive.
    Between(Expr, Expr),
    Text(Value),
}

/// A property of a whole list.
#[derive(Clone, Debug, PartialEq)]
pub enum Structure {
    /// Ascending from some item on, round the end.
    Rotated,
    Mountain,
    /// Edges that form a tree.
    Tree,
    /// Edges that connect this many nodes.
    Connected(Expr),
    /// Directed edges with no cycle.
    Acyclic,
    /// Each node's parent, and -1 for the root.
    Parents,
    /// A binary tree whose levels are filled from the left.
    Complete,
    Perfect,
    /// A binary tree with no only child.
    Full,
    /// A tree of at most this many levels.
    Levels(usize),
    /// Nodes whose links are those of their type: an n-ary tree, a graph, or a list with pointers.
    WellLinked,
    /// The second of two lists that share their last nodes, as the other arguments say.
    Joined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Int(i128),
    Float(f64),
    /// A string, laid out as a list of character codes.
    Text(Value),
    /// An index variable, below [`VARIABLES`].
    Index(usize),
    At(Place),
    Length(Place),
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// Over every value of the index variables inside, which is an `At` or a `Length`.
    Total(Fold, Box<Expr>),
    /// While reading only: a name that belongs to another method, tuple or tree.
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    /// The product of the numbers from the left one to the right one.
    Factorial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    Min,
    Max,
    /// How often this value occurs.
    Count(i64),
}

/// `grid[i][0]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub root: usize,
    pub path: Vec<Expr>,
}

/// The index variables that a line may name. Those after them are ours, one for each depth.
pub const INDEX_NAMES: [&str; 10] = ["i", "j", "k", "l", "r", "c", "x", "y", "row", "col"];
pub const VARIABLES: usize = INDEX_NAMES.len() + 12;

/// A string, laid out.
pub fn codes(text: &str) -> Value {
    Value::List(text.chars().map(|c| Value::Int(c as i64)).collect())
}

impl Choice {
    pub fn as_text(&self) -> Option<&Value> {
        match self {
            Choice::Text(text) => Some(text),
            Choice::Between(..) => None,
        }
    }

    pub fn ends(&self) -> Vec<&Expr> {
        match self {
            Choice::Between(low, high) => vec![low, high],
            Choice::Text(_) => Vec::new(),
        }
    }
}

impl Place {
    pub fn root(root: usize) -> Place {
        Place { root, path: Vec::new() }
    }

    pub fn at(&self, index: Expr) -> Place {
        Place { root: self.root, path: self.path.iter().cloned().chain([index]).collect() }
    }

    /// Every item of this list.
    pub fn each(&self) -> Place {
        self.at(self.next_index())
    }

    /// The variable that `each` uses.
    pub fn next_index(&self) -> Expr {
        Expr::Index(INDEX_NAMES.len() + self.path.len())
    }

    /// The list that is reached after `depth` indices.
    pub fn prefix(&self, depth: usize) -> Place {
        Place { root: self.root, path: self.path[..depth].to_vec() }
    }

    /// Where in the path the last index variable stands.
    pub fn last_variable(&self) -> Option<usize> {
        self.path.iter().rposition(|index| index.as_variable().is_some())
    }

    /// The index variables that walking this place gives values to, as bits.
    pub fn variables(&self) -> u32 {
        self.path.iter().filter_map(Expr::as_variable).fold(0, |bits, (variable, _)| bits | 1 << variable)
    }
}

impl Expr {
    pub fn text(text: &str) -> Expr {
        Expr::Text(codes(text))
    }

    /// Constants are worked out at once.
    pub fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
        if let (Expr::Int(left), Expr::Int(right)) = (&left, &right)
            && let Some(number) = operator.apply(*left, *right)
        {
            return Expr::Int(number);
        }
        if let (Operator::Power, Expr::Int(base @ 1..), Expr::Int(exponent @ -30..0)) = (operator, &left, &right)
            && let Some(power) = operator.apply(*base, -exponent)
        {
            return Expr::Float(1.0 / power as f64);
        }
        Expr::Binary(operator, Box::new(left), Box::new(right))
    }

    pub fn plus(self, number: i128) -> Expr {
        if number == 0 { self } else { Expr::binary(Operator::Add, self, Expr::Int(number)) }
    }

    /// `i`, `i + 1` or `i - 1`: the variable, and what is added to it.
    pub fn as_variable(&self) -> Option<(usize, i128)> {
        match self {
            Expr::Index(variable) => Some((*variable, 0)),
            Expr::Binary(operator, left, right) => match (operator, &**left, &**right) {
                (Operator::Add, Expr::Index(variable), Expr::Int(by)) => Some((*variable, *by)),
                (Operator::Subtract, Expr::Index(variable), Expr::Int(by)) => Some((*variable, by.checked_neg()?)),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn place(&self) -> Option<&Place> {
        match self {
            Expr::At(place) | Expr::Length(place) => Some(place),
            _ => None,
        }
    }

    /// Whether `wanted` holds for this or for a part of it. A total counts as one part.
    pub fn has<'a>(&'a self, wanted: &mut impl FnMut(&'a Expr) -> bool) -> bool {
        wanted(self)
            || match self {
                Expr::At(place) | Expr::Length(place) => place.path.iter().any(|index| index.has(wanted)),
                Expr::Binary(_, left, right) => left.has(wanted) || right.has(wanted),
                _ => false,
            }
    }

    pub fn has_index(&self) -> bool {
        self.has(&mut |part| matches!(part, Expr::Index(_)))
    }

    pub fn is_constant(&self) -> bool {
        !self.has(&mut |part| !matches!(part, Expr::Int(_) | Expr::Float(_) | Expr::Text(_) | Expr::Binary(..)))
    }
}

impl Relation {
    /// Whether two things in this order are so related.
    pub fn holds(self, order: Ordering) -> bool {
        use Ordering::{Equal, Greater, Less};
        match self {
            Relation::Less => matches!(order, Less),
            Relation::AtMost => matches!(order, Less | Equal),
            Relation::Equal => matches!(order, Equal),
            Relation::Unequal => matches!(order, Less | Greater),
        }
    }
}

impl Operator {
    /// `None` for a division by zero, or past 128 bits.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div_euclid(right),
            Operator::Remainder => left.checked_rem_euclid(right),
            Operator::Power => left.checked_pow(right.try_into().ok()?),
            Operator::Min => Some(left.min(right)),
            Operator::Max => Some(left.max(right)),
            Operator::Factorial => (left.max(1)..=right).try_fold(1, i128::checked_mul),
        }
    }
}

impl Test {
    pub fn at_most(left: Expr, right: Expr) -> Test {
        Test::Compare(left, Relation::AtMost, right)
    }

    pub fn equal(left: Expr, right: Expr) -> Test {
        Test::Compare(left, Relation::Equal, right)
    }

    pub fn unequal(left: Expr, right: Expr) -> Test {
        Test::Compare(left, Relation::Unequal, right)
    }

    /// Every part of every expression in a test that is made of expressions.
    pub fn parts(&self) -> Vec<&Expr> {
        let whole = match self {
            Test::Compare(left, _, right) => vec![left, right],
            Test::OneOf(subject, choices) => {
                [subject].into_iter().chain(choices.iter().flat_map(Choice::ends)).collect()
            }
            Test::Either(tests) => return tests.iter().flat_map(Test::parts).collect(),
            _ => Vec::new(),
        };
        let mut parts = Vec::new();
        for expr in whole {
            expr.has(&mut |part| {
                parts.push(part);
                false
            });
        }
        parts
    }
}

impl Rule {
    pub fn new(test: Test) -> Rule {
        Rule { test, guard: Vec::new(), line: None }
    }

    pub fn parts(&self) -> Vec<&Expr> {
        self.guard.iter().chain([&self.test]).flat_map(Test::parts).collect()
    }

    /// The index variables of the rule, as bits.
    pub fn variables(&self) -> u32 {
        self.parts().iter().fold(0, |bits, part| if let Expr::Index(at) = part { bits | 1 << at } else { bits })
    }

    /// The place whose walk gives every index variable its values.
    pub fn driver(&self) -> Option<&Place> {
        let variables = self.variables();
        self.parts().into_iter().filter_map(Expr::place).find(|place| place.variables() == variables)
    }
}

/// The length that `rules` fix for every list at `place`, if it is that of a short tuple.
pub fn width(rules: &[Rule], place: &Place) -> Option<usize> {
    let is_same = |other: &Place| {
        other.root == place.root
            && other.path.len() == place.path.len()
            && other.path.iter().zip(&place.path).all(|(a, b)| matches!(a, Expr::Index(_)) || a == b)
    };
    rules.iter().filter(|rule| rule.guard.is_empty()).find_map(|rule| match &rule.test {
        Test::Compare(Expr::Length(list), Relation::Equal, Expr::Int(length @ 1..=8))
        | Test::Compare(Expr::Int(length @ 1..=8), Relation::Equal, Expr::Length(list))
            if is_same(list) =>
        {
            Some(*length as usize)
        }
        _ => None,
    })
}
