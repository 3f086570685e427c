//! Why a case has no answer: the `fail` reply of `PROTOCOL.md`, as a value.

use std::process::ExitStatus;

use serde::Deserialize;

use super::{CompileError, OlderTool};
use crate::problem::signature::Signature;
use crate::problem::signature::outline::EntryError;
use crate::system::process::{self, Ending};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Failure {
    #[serde(flatten)]
    pub cause: Cause,
    /// The language's own words, such as an exception's message. They are shown, never searched.
    #[serde(default)]
    pub text: String,
    /// In the user's file.
    pub line: Option<usize>,
    /// The user's lines that led there, the innermost first.
    #[serde(default)]
    pub callers: Vec<Caller>,
    /// The index of the design call that was running.
    pub call: Option<usize>,
    /// Present only where the site's version might have run the code.
    pub older: Option<Box<OlderTool>>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Caller {
    pub line: usize,
    pub function: Option<String>,
}

/// Each variant, and each of the groups' variants, is a `code` of the protocol.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Cause {
    /// A build that checks arithmetic found what the site's build lets wrap.
    Overflow,
    OutOfMemory,
    /// An interpreter refused the file.
    Syntax,
    /// The runtime itself failed.
    Broken,
    /// The site has this package, and the interpreter at `python` lacks it.
    MissingPackage {
        package: String,
        python: String,
    },
    /// The process ended without a reply.
    #[serde(skip)]
    Died(ExitStatus),
    #[serde(untagged)]
    Crash(Crash),
    #[serde(untagged)]
    Undefined(Undefined),
    #[serde(untagged)]
    Rule(BrokenRule),
    #[serde(untagged)]
    Unfit(Unfit),
    #[serde(untagged)]
    Entry(EntryError),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Crash {
    /// A panic or an exception that no other code describes.
    Exception,
    /// With the figures that the language gives. An index that wrapped below zero is negative.
    BadIndex {
        index: Option<i64>,
        length: Option<i64>,
    },
    NullPointer,
    /// A value was taken from an empty container or option, or under a key that is absent.
    NoValue,
    DivisionByZero,
    StackOverflow,
    /// The solution asked for its process to end.
    Exit,
    /// A C++ exception, whose text does not say that it is one.
    Uncaught,
    OutOfBounds,
    UseAfterFree,
    SegmentationFault,
    ArithmeticSignal,
    Unreachable,
    Aborted,
}

/// What UndefinedBehaviorSanitizer reports.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Undefined {
    SignedOverflow,
    BadShift,
    ArrayIndex,
    PointerOverflow,
    FloatCast,
    NullUse,
    Misaligned,
    InvalidValue,
    ArrayLength,
    MissingReturn,
    /// Any other of its checks.
    #[serde(rename = "undefined-behaviour")]
    Other,
}

/// What makes an answer wrong, whatever its value.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum BrokenRule {
    CallBudget {
        method: String,
        allowed: usize,
    },
    NeverGuessed,
    NodeCycle,
    ListCycle,
    SharedNode,
    OriginalChanged,
    ListsChanged,
    ForeignNode,
    WrongMeeting,
    GraphNumbering,
    RandomOutside,
    HugeInteger {
        bits: u64,
    },
    LoneSurrogate,
    /// In a language that does not declare its types.
    AnswerType {
        wanted: String,
        found: String,
    },
    MalformedNode {
        wanted: String,
    },
}

/// Why the code's types cannot hold a case or its answer.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Unfit {
    /// `takes` is a type as the language spells it.
    #[serde(rename = "unfit-argument")]
    Argument {
        takes: String,
        found: Option<String>,
    },
    #[serde(rename = "unfit-result")]
    Result {
        returns: String,
    },
    Uncallable,
}

/// What a failure means for the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    Crash,
    Overflow,
    Memory,
    Rule,
    Unfit,
    Syntax,
    /// Not the solution's fault.
    Broken,
}

impl Cause {
    /// For a process that ended without a reply.
    pub fn of_death(status: ExitStatus) -> Cause {
        match process::ending(status) {
            Ending::StackOverflow => Cause::Crash(Crash::StackOverflow),
            _ => Cause::Died(status),
        }
    }
}

impl Failure {
    pub fn new(cause: Cause) -> Failure {
        Failure { cause, text: String::new(), line: None, callers: Vec::new(), call: None, older: None }
    }

    pub fn kind(&self) -> FailureKind {
        match self.cause {
            Cause::Crash(_) | Cause::Undefined(_) | Cause::Died(_) => FailureKind::Crash,
            Cause::Overflow => FailureKind::Overflow,
            Cause::OutOfMemory => FailureKind::Memory,
            Cause::Rule(_) => FailureKind::Rule,
            Cause::Unfit(_) | Cause::Entry(_) => FailureKind::Unfit,
            Cause::Syntax => FailureKind::Syntax,
            Cause::Broken | Cause::MissingPackage { .. } => FailureKind::Broken,
        }
    }

    /// The compile error that this amounts to, if the site would have refused the code before any case.
    pub fn refusal(&self, signature: &Signature) -> Option<CompileError> {
        match &self.cause {
            Cause::Entry(error) => Some(CompileError::Entry(error.clone())),
            Cause::Unfit(_) => {
                Some(CompileError::Unfit { failure: Box::new(self.clone()), signature: signature.to_string() })
            }
            Cause::Syntax => {
                Some(CompileError::Compiler { errors: vec![self.text.clone()], older: self.older.clone() })
            }
            _ => None,
        }
    }

    /// Whether it left no trace in which another build could find the user's line.
    pub fn is_death(&self) -> bool {
        !matches!(&self.cause, Cause::Crash(crash) if *crash != Crash::StackOverflow)
    }

    /// Whether the cause and the words are the same, wherever each happened.
    pub fn is_same(&self, other: &Failure) -> bool {
        self.cause == other.cause && self.text == other.text
    }

    /// Whether two solutions, perhaps in different languages, may have made the same mistake.
    pub fn is_like(&self, other: &Failure) -> bool {
        if let (Some(ours), Some(theirs)) = (self.index_and_length(), other.index_and_length()) {
            return ours == theirs;
        }
        if self.took_what_is_absent() && other.took_what_is_absent() {
            return true;
        }
        match self.cause {
            Cause::Crash(Crash::Exception | Crash::Uncaught) => self.is_same(other),
            _ => self.cause == other.cause,
        }
    }

    fn index_and_length(&self) -> Option<(i64, i64)> {
        match self.cause {
            Cause::Crash(Crash::BadIndex { index, length }) => index.zip(length),
            _ => None,
        }
    }

    /// Popping an empty stack is a bad index in one language, and a null or a missing value in another.
    fn took_what_is_absent(&self) -> bool {
        use Crash::{BadIndex, NoValue, NullPointer, OutOfBounds, SegmentationFault};
        matches!(
            self.cause,
            Cause::Crash(BadIndex { .. } | NullPointer | NoValue | OutOfBounds | SegmentationFault)
                | Cause::Undefined(Undefined::ArrayIndex | Undefined::NullUse | Undefined::PointerOverflow)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(details: &str) -> Failure {
        serde_json::from_str(details).unwrap()
    }

    #[test]
    fn a_mistake_is_recognised_in_any_language() {
        let rust = read(r#"{"code":"bad-index","index":-1,"length":3,"text":"index out of bounds"}"#);
        assert!(read(r#"{"code":"bad-index","index":-1,"length":3,"text":"Index -1"}"#).is_like(&rust));
        assert!(read(r#"{"code":"bad-index","text":"IndexError"}"#).is_like(&rust));
        assert!(!read(r#"{"code":"bad-index","index":3,"length":3}"#).is_like(&rust));
        assert!(!read(r#"{"code":"division-by-zero"}"#).is_like(&rust));
        assert!(!read(r#"{"code":"exception","text":"a"}"#).is_like(&read(r#"{"code":"exception","text":"b"}"#)));
    }
}
