//! The few lines that join a source file to the runtime.
//!
//! They are appended to the source, so that its lines keep their numbers and its inner attributes
//! stay first. A confirmed signature gives the types; otherwise the solution's own decide how a case
//! is decoded.

use super::calls::{self, Calls};
use super::parse::Parsed;
use super::starter;
use crate::language::{Built, CompileError, Job, Role};
use crate::problem::signature::outline::EntryError;
use crate::problem::signature::{Interface, Signature, Type};

macro_rules! prelude {
    ($name:literal) => {
        include_str!(concat!("runtime/prelude/", $name, ".rs"))
    };
}

#[derive(Default)]
pub struct Driver {
    /// What to append.
    pub text: String,
    /// The line of the function that a debugger should stop in.
    pub entry: usize,
    /// What to say if the compiler cannot find the function either.
    pub mismatch: Option<EntryError>,
}

/// An error says how the source fails to fit its role. A build that `is_warmed` has the library `ojay_warm`.
pub fn write(source: &str, parsed: &Parsed, job: &Job, is_warmed: bool) -> Built<Driver> {
    let role = job.role;
    let mut driver = match role {
        Role::Solution(signature) => solution(parsed, signature, job)?,
        Role::Function { name, arity, .. } => free_function(parsed, name, arity)?,
        Role::Bare => Driver::default(),
    };
    driver.text = format!(
        "{}#[allow(warnings, unused)] mod ojay_driver {{\n{}\
         #[unsafe(no_mangle)] pub fn ojay_case(call: &mut ojay_runtime::Call) {{\n{}\n}} }}\n",
        prelude(source, parsed, role, is_warmed),
        prelude!("scope"),
        driver.text
    );
    Ok(driver)
}

fn prelude(source: &str, parsed: &Parsed, role: Role, is_warmed: bool) -> String {
    let (types, interface) = match role {
        Role::Solution(Signature::Hidden(interface))
        | Role::Function { signature: Signature::Hidden(interface), .. } => (Vec::new(), Some(*interface)),
        Role::Solution(signature) | Role::Function { signature, .. } => (signature.types(), None),
        Role::Bare => (Vec::new(), None),
    };
    // A class of the user's own may have a node's name and other fields.
    let has = |ty: Type| {
        let name = ty.to_string();
        types.iter().any(|used| *used.innermost() == ty) || (source.contains(&name) && !parsed.declares(&name))
    };
    // Nodes that are compiled already save a fifth of a build.
    let [list, tree] = if is_warmed && parsed.leaves_nodes_alone {
        ["pub use ojay_warm::ListNode;\n", "pub use ojay_warm::TreeNode;\n"]
    } else {
        [prelude!("list"), prelude!("tree")]
    };
    let parts = [
        (true, prelude!("solution")),
        (has(Type::ListNode), list),
        (has(Type::TreeNode), tree),
        (has(Type::NestedInteger) || interface == Some(Interface::NestedIterator), prelude!("nested")),
        (matches!(role, Role::Function { .. }), prelude!("support")),
        (interface == Some(Interface::BadVersion), prelude!("bad_version")),
        (interface == Some(Interface::Guess), prelude!("guess")),
        (interface == Some(Interface::MountainArray), prelude!("mountain")),
        (interface == Some(Interface::Master), prelude!("master")),
        (interface == Some(Interface::CustomFunction), prelude!("custom_function")),
        (interface == Some(Interface::Rand7), prelude!("rand7")),
    ];
    let parts: String = parts.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, text)| text).collect();
    format!("#[allow(unused)] use ojay_prelude::*;\n#[allow(warnings, unused)] mod ojay_prelude {{\n{parts}}}\n")
}

fn free_function(parsed: &Parsed, name: &str, arity: usize) -> Result<Driver, EntryError> {
    match parsed.convention("", name) {
        Some(convention) if convention.params.len() == arity => {
            Ok(Driver { text: calls::free_function(name, convention), ..Driver::default() })
        }
        _ => Err(EntryError::NoFunction { name: name.to_owned(), wanted: arity }),
    }
}

/// The driver's body alone.
fn solution(parsed: &Parsed, signature: &Signature, job: &Job) -> Built<Driver> {
    if starter::write(signature).is_none() {
        return Err(CompileError::NoRustForm);
    }
    // The site's starter for this one problem keeps the name as it is.
    let spell = if *signature == Signature::Hidden(Interface::Guess) { str::to_owned } else { starter::name };
    let binding = parsed.outline.bind(signature, job.naming(spell))?;
    let text = Calls { parsed, signature, binding: &binding, is_confirmed: job.is_confirmed }.body();

    let first = if signature.has_constructor() { "new" } else { &binding.methods[0].name };
    let entry = parsed.convention(&binding.class, first).map_or(0, |convention| convention.line);
    let mut mismatch = binding.mismatch;
    if signature.has_constructor() && binding.constructor.is_none() {
        mismatch.get_or_insert(EntryError::NoConstructor { class: binding.class });
    }
    Ok(Driver { text, entry, mismatch })
}
