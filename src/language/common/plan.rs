//! Which functions of a source answer a signature, and how they are called.

use serde_json::json;

use crate::language::{Built, CompileError, Job, Role};
use crate::problem::signature::outline::{Binding, EntryError, Outline, Routine};
use crate::problem::signature::{Answer, Class, Function, Signature, Type};

pub struct CallPlan {
    pub signature: Signature,
    /// As the source spells it.
    pub class: String,
    pub constructor: PlannedMethod,
    pub methods: Vec<PlannedMethod>,
    /// What to say if the compiler cannot make the calls either.
    pub mismatch: Option<EntryError>,
    is_confirmed: bool,
}

pub struct PlannedMethod {
    /// As the signature has it.
    pub site: Function,
    /// As the source has it.
    pub written: Option<Routine>,
}

impl CallPlan {
    /// Binds the first of these readings of a source that fits, or else the first. A bare build has no plan.
    pub fn new(job: &Job, readings: [Outline; 2]) -> Built<Option<CallPlan>> {
        let signature = match job.role {
            Role::Solution(signature) => signature,
            Role::Bare => return Ok(None),
            Role::Function { .. } => return Err(CompileError::OnlyRust),
        };
        let [usual, other] = readings.map(|outline| outline.bind(signature, job.naming(str::to_owned)));
        let fits = |binding: &Result<Binding, _>| binding.as_ref().is_ok_and(|binding| binding.mismatch.is_none());
        let binding = if !fits(&usual) && fits(&other) { other } else { usual };
        Ok(Some(CallPlan::of(signature, binding?, job.is_confirmed)))
    }

    /// The plan as `PROTOCOL.md` has it, for a runtime that calls by reflection.
    pub fn json(&self) -> String {
        let (shape, at) = match &self.signature {
            Signature::Function(_, Answer::Returned) => ("function", 0),
            Signature::Function(_, Answer::InPlace(at)) => ("in-place", *at),
            Signature::Function(_, Answer::Prefix(at)) => ("prefix", *at),
            Signature::Design(_) => ("design", 0),
            Signature::Codec(_) => ("codec", 0),
            Signature::Hidden(interface) => (interface.name(), 0),
        };
        let method = |method: &PlannedMethod| {
            let params: Vec<_> = method.site.params.iter().map(|param| word(&param.ty)).collect();
            let declared: Vec<_> = method.site.params.iter().map(|param| param.ty.to_string()).collect();
            let returns = &method.site.returns;
            json!([method.site.name, method.name(), params, word(returns), declared, returns.to_string()])
        };
        let methods: Vec<_> = self.methods.iter().map(method).collect();
        json!([shape, at, self.class, method(&self.constructor), methods, self.is_confirmed]).to_string()
    }

    fn of(signature: &Signature, binding: Binding, is_confirmed: bool) -> CallPlan {
        let Class { constructor: params, methods: functions, .. } = signature.class();
        let site = Function { name: binding.class.clone(), params, returns: Type::Void };
        let methods = functions.into_iter().zip(binding.methods);
        CallPlan {
            signature: signature.clone(),
            class: binding.class,
            constructor: PlannedMethod { site, written: binding.constructor },
            methods: methods.map(|(site, routine)| PlannedMethod { site, written: Some(routine) }).collect(),
            mismatch: binding.mismatch,
            is_confirmed,
        }
    }
}

impl PlannedMethod {
    /// The name to call it by.
    pub fn name(&self) -> &str {
        self.written.as_ref().map_or(&self.site.name, |routine| &routine.name)
    }
}

/// The site's word, with every list as an array.
fn word(ty: &Type) -> String {
    ty.item().map_or_else(|| ty.to_string(), |item| word(item) + "[]")
}
