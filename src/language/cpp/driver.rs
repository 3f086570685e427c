//! The few lines that join a C++ file to the runtime. Their names all start with `ojay`, out of the
//! way of a solution's macros.

use super::calls::Calls;
use super::compiler::SOURCE;
use super::{headers, parse, wide_long};
use crate::language::Job;
use crate::language::common::braces;
use crate::language::common::plan::CallPlan;
use crate::language::common::tokens::{self, Comments, Token};
use crate::problem::signature::Signature;

const REFUSE_MISSING_RETURN: &str = "#pragma GCC diagnostic error \"-Wreturn-type\"\n";

pub struct Driver {
    /// The source as it is compiled.
    pub source: String,
    pub text: String,
    pub has_nodes: bool,
    /// The function that a debugger should stop in.
    pub entry: String,
}

impl Driver {
    /// With no plan the program calls nothing, and only shows whether the source compiles.
    ///
    /// The site refuses a second `main`, and a second definition of a class that it gives. Under a
    /// signature that is only a guess, the problem may not be the site's, so both are let pass.
    pub fn new(job: &Job, plan: Option<&CallPlan>) -> Driver {
        let active = parse::active(&job.source.text);
        let tokens = tokens::read(&active, Comments::Slashes);
        let signature = plan.map(|plan| &plan.signature);
        let nodes = headers::for_nodes(&tokens, signature);

        let mut source = job.source.text.clone();
        if !job.is_confirmed
            && let Some(signature) = signature
        {
            remove_copied_classes(&mut source, &tokens, signature);
        }
        if cfg!(windows) {
            source = wide_long::widen(&source);
        }

        let mut text = headers::includes(&active, &nodes, signature);
        text += "static const bool ojay_begun = ojay::begin();\nint main() { ojay::serve(); }\n";
        if !job.is_confirmed && parse::mentions(&tokens, "main") {
            // Under this name it may no longer leave out its `return`, so that check is the sanitizer's.
            text += "#define main ojay_unused_main\n";
        } else if parse::mentions(&tokens, "enum") && parse::mentions(&tokens, "switch") {
            // Only clang, which the site runs, sees that a case for each value covers them all.
            text += &format!("#ifdef __clang__\n{REFUSE_MISSING_RETURN}#endif\n");
        } else {
            text += REFUSE_MISSING_RETURN;
        }
        text += &format!("#include \"{SOURCE}\"\n");
        if !braces::is_balanced(&tokens) {
            // An open brace swallows the driver, whose errors then belong on the source's last line.
            text += &format!("#line {} \"{SOURCE}\"\n", source.lines().count());
        }
        let body = plan.map(|plan| Calls { plan, is_confirmed: job.is_confirmed }.body()).unwrap_or_default();
        text += &format!("void ojay_case(ojay::Call& ojay_call) {{ {} }}\n", body.replace('\n', " "));

        Driver { source, text, has_nodes: !nodes.is_empty(), entry: plan.map(entry).unwrap_or_default() }
    }
}

/// They were copied from the starter's comment, and the runtime must know their layout.
fn remove_copied_classes(source: &mut String, tokens: &[Token], signature: &Signature) {
    for (class, _) in headers::NODE_CLASSES {
        if headers::has_class(signature, class)
            && let Some(copied) = parse::global_definition(tokens, class)
        {
            tokens::blank_out(source, copied);
        }
    }
}

fn entry(plan: &CallPlan) -> String {
    let class = &plan.class;
    match plan.methods.first() {
        Some(method) if !matches!(plan.signature, Signature::Design(_)) => format!("{class}::{}", method.name()),
        _ => format!("{class}::{class}"),
    }
}
