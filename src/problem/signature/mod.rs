//! What a problem takes and gives, in the site's type words, for every language alike.

mod calls;
mod conform;
mod fit;
mod guess;
mod input;
mod interface;
mod misfit;
pub(crate) mod outline;
mod syntax;
mod types;

pub use input::Input;
pub use interface::Interface;
pub use misfit::Misfit;
pub use syntax::SignatureError;
pub use types::{Type, TypeError};

use crate::system::names::same_identifier;

/// Its text form (`FromStr`, `Display`) is the `signature` key of `problem.toml`.
#[derive(Clone, Debug, PartialEq)]
pub enum Signature {
    /// One method of `Solution`, called once a case.
    Function(Function, Answer),
    /// A class that a case constructs and then calls.
    Design(Class),
    /// Two methods that must undo each other.
    Codec(Codec),
    /// A problem whose case sets up something that the solution can only ask questions of.
    Hidden(Interface),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
}

/// Which part of a call is judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Returned,
    /// The parameter at this position, as the solution left it.
    InPlace(usize),
    /// As many items of the parameter at this position as the solution returned.
    Prefix(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: String,
    pub constructor: Vec<Param>,
    pub methods: Vec<Function>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Codec {
    pub name: String,
    pub encode: Function,
    pub decode: Function,
}

impl Signature {
    /// A function that is judged by its result or, if it has none, by the first argument that it can change.
    pub fn plain(function: Function) -> Signature {
        let changed = function.params.iter().position(|param| param.ty.is_container());
        match changed {
            Some(at) if function.returns == Type::Void => Signature::Function(function, Answer::InPlace(at)),
            _ => Signature::Function(function, Answer::Returned),
        }
    }

    /// Whether a manifest can hold it. A solution may have names, such as Chinese ones, that a manifest may not.
    pub fn can_be_declared(&self) -> bool {
        self.to_string().parse::<Signature>().is_ok()
    }

    /// The values of a case, in order. A design case has two: the calls, and their arguments.
    pub fn case_params(&self) -> Vec<Param> {
        match self {
            Signature::Function(function, _) => function.params.clone(),
            Signature::Design(_) => {
                vec![Param::new("calls", Type::String.array()), Param::new("arguments", Type::PerCall.array().array())]
            }
            Signature::Codec(codec) => codec.encode.params.clone(),
            Signature::Hidden(interface) => interface.case_params(),
        }
    }

    /// The class that a solution writes.
    pub fn class(&self) -> Class {
        let of = |name: &str, methods| Class { name: name.to_owned(), constructor: Vec::new(), methods };
        match self {
            Signature::Function(function, _) => of(outline::SOLUTION, vec![function.clone()]),
            Signature::Design(class) => class.clone(),
            Signature::Codec(codec) => of(&codec.name, vec![codec.encode.clone(), codec.decode.clone()]),
            Signature::Hidden(Interface::NestedIterator) => Interface::nested_iterator(),
            Signature::Hidden(interface) => of(outline::SOLUTION, vec![interface.entry()]),
        }
    }

    /// Whether the solution writes that class's constructor too.
    pub fn has_constructor(&self) -> bool {
        matches!(self, Signature::Design(_) | Signature::Hidden(Interface::NestedIterator))
    }

    /// The type of a case's answer.
    pub fn answer_type(&self) -> Type {
        match self {
            Signature::Function(function, Answer::Returned) => function.returns.clone(),
            Signature::Function(function, Answer::InPlace(at) | Answer::Prefix(at)) => function.params[*at].ty.clone(),
            Signature::Design(_) => Type::PerCall.array(),
            Signature::Codec(codec) => codec.decode.returns.clone(),
            Signature::Hidden(interface) => interface.answer_type(),
        }
    }

    /// Every type that the solution's own code takes or returns.
    pub fn types(&self) -> Vec<Type> {
        let of = |function: &Function| -> Vec<Type> {
            function.params.iter().map(|param| param.ty.clone()).chain([function.returns.clone()]).collect()
        };
        match self {
            Signature::Function(function, _) => of(function),
            Signature::Design(class) => class
                .constructor
                .iter()
                .map(|param| param.ty.clone())
                .chain(class.methods.iter().flat_map(of))
                .collect(),
            Signature::Codec(codec) => [of(&codec.encode), of(&codec.decode)].concat(),
            Signature::Hidden(interface) => of(&interface.entry()),
        }
    }
}

impl Param {
    pub fn new(name: &str, ty: Type) -> Self {
        Param { name: name.to_owned(), ty }
    }
}

impl Class {
    pub fn method(&self, name: &str) -> Option<&Function> {
        let exact = self.methods.iter().find(|method| method.name == name);
        exact.or_else(|| self.methods.iter().find(|method| same_identifier(&method.name, name)))
    }
}

impl Codec {
    /// A codec from a string to a shorter one can only work by remembering, so one object does
    /// both. Any other must decode in a process that never saw the original.
    pub fn may_remember(&self) -> bool {
        self.decode.returns == Type::String
    }
}
