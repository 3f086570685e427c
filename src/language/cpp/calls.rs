//! The body of a driver: for each shape of problem, the C++ that reads a case, calls and answers.

use super::parse::is_node;
use super::starter::spell;
use crate::language::common::plan::{CallPlan, PlannedMethod};
use crate::problem::signature::{Answer, Interface, Signature, Type};

pub struct Calls<'a> {
    pub plan: &'a CallPlan,
    /// Whether the signature's types are the site's, so that the compiler holds the source to them.
    pub is_confirmed: bool,
}

impl Calls<'_> {
    pub fn body(&self) -> String {
        let signature = &self.plan.signature;
        let mut body = format!("::{}* ojay_object;\n", self.plan.class);
        if let Some(kind) = signature.types().iter().map(Type::innermost).find(|ty| is_node(ty)) {
            body += &format!("ojay_call.node_kind = ojay::NodeKind::{kind};\n");
        }
        let methods = &self.plan.methods;
        body += &match signature {
            Signature::Function(_, answer) => self.function(&methods[0], *answer),
            Signature::Design(_) => self.design(),
            Signature::Codec(_) => self.codec(&methods[0], &methods[1]),
            Signature::Hidden(Interface::NestedIterator) => self.iterator(&methods[0], &methods[1]),
            Signature::Hidden(_) => self.hidden(&methods[0]),
        };
        body + "delete ojay_object;\n"
    }

    fn function(&self, method: &PlannedMethod, answer: Answer) -> String {
        let returns = &method.site.returns;
        let is_copy = matches!(returns, Type::GraphNode | Type::RandomNode)
            && matches!(&method.site.params[..], [only] if only.ty == *returns);
        let mut code = self.reads(method);
        if is_copy {
            code += "ojay::Original ojay_original(ojay_call, ojay_0);\n";
        }
        code += &format!("ojay_call.start();\n{}{}ojay_call.stop();\n", self.create(), self.call(method));
        if is_copy {
            code += "ojay_original.check(ojay_result);\n";
        }
        let result = write(method);
        code + &match answer {
            Answer::Returned => result.to_owned(),
            Answer::InPlace(at) => format!("ojay::write(ojay_call, ojay_{at});\n"),
            Answer::Prefix(at) => {
                format!("ojay_call.put(\"[\");\n{result}ojay::write(ojay_call, ojay_{at});\nojay_call.put(\"]\");\n")
            }
        }
    }

    fn design(&self) -> String {
        let mut names = String::new();
        let mut cases = String::new();
        for (at, method) in self.plan.methods.iter().enumerate() {
            names += &format!("{} ", method.site.name);
            cases += &format!("case {at}: {{ {}{}{} break; }}\n", self.reads(method), self.call(method), write(method));
        }
        format!(
            "ojay_call.construct(\"{names}\");\n{}{}\
             for (int ojay_at; (ojay_at = ojay_call.next_method()) >= 0;) switch (ojay_at) {{\n{cases}}}\n",
            self.reads(&self.plan.constructor),
            self.create()
        )
    }

    fn codec(&self, encode: &PlannedMethod, decode: &PlannedMethod) -> String {
        let start = format!("ojay_call.start();\n{}", self.create());
        let read_value = self.reads(encode) + &start;
        let read_text = self.reads(decode) + &start;
        let encode_only = self.call(encode);
        let answer_text = format!("{encode_only}ojay_call.stop();\n{}", write(encode));
        let answer_value = format!("{}ojay_call.stop();\n{}", self.call(decode), write(decode));
        format!(
            "int ojay_step = ojay_call.codec_step();\n\
             if (ojay_step == 0) {{ {read_value}{answer_text} }}\n\
             else if (ojay_step == 1) {{ {read_text}{answer_value} }}\n\
             else {{ {read_value}{encode_only}{{ auto ojay_0 = ojay_result; {{ {answer_value} }} }} }}\n"
        )
    }

    fn iterator(&self, next: &PlannedMethod, has_next: &PlannedMethod) -> String {
        format!(
            "{}ojay_call.put(\"[\");\nojay_call.start();\n{}\
             while (ojay_object->{}()) {{ {}{} }}\nojay_call.stop();\nojay_call.put(\"]\");\n",
            self.reads(&self.plan.constructor),
            self.create(),
            has_next.name(),
            self.call(next),
            write(next)
        )
    }

    fn hidden(&self, method: &PlannedMethod) -> String {
        let returns = spell(&method.site.returns);
        let call = format!("ojay_object->{}(ojay_all...)", method.name());
        let body = if method.site.returns == Type::Void { call } else { format!("return {call}") };
        format!("{}ojay::hidden(ojay_call, [&](auto&... ojay_all) -> {returns} {{ {body}; }});\n", self.create())
    }

    fn create(&self) -> String {
        format!("ojay_object = new ::{}({});\n", self.plan.class, arguments(&self.plan.constructor))
    }

    /// Declares the arguments, and reads them.
    fn reads(&self, method: &PlannedMethod) -> String {
        let params = &method.site.params;
        let root = params.iter().position(|param| param.ty == Type::TreeNode).unwrap_or(0);
        let read = |at: usize| match (&params[at].ty, self.argument_type(method, at)) {
            (Type::NodeValue, Type::TreeNode | Type::NodeValue) => {
                format!("auto* ojay_{at} = ojay::read_by_value(ojay_call, ojay_{root});\n")
            }
            (_, ty) => format!("{} ojay_{at}{{}};\nojay::read(ojay_call, ojay_{at});\n", spell(ty)),
        };
        (0..params.len()).map(read).collect()
    }

    /// The signature's; but the source's own beats a guess, and `any`.
    fn argument_type<'m>(&self, method: &'m PlannedMethod, at: usize) -> &'m Type {
        let site = &method.site.params[at].ty;
        match method.written.as_ref().and_then(|routine| routine.params.get(at)) {
            Some(written) if !self.is_binding(site) && *written.ty.innermost() != Type::Unknown => &written.ty,
            _ => site,
        }
    }

    /// As on the site, the result is converted to the signature's type.
    fn call(&self, method: &PlannedMethod) -> String {
        let returns = &method.site.returns;
        let is_scalar = matches!(returns, Type::Integer | Type::Long | Type::Double | Type::Boolean);
        let call = format!("ojay_object->{}({});\n", method.name(), arguments(method));
        if *returns == Type::Void {
            call
        } else if is_scalar || self.is_binding(returns) {
            format!("{} ojay_result = {call}", spell(returns))
        } else {
            format!("auto&& ojay_result = {call}")
        }
    }

    fn is_binding(&self, ty: &Type) -> bool {
        self.is_confirmed && *ty.innermost() != Type::Untyped
    }
}

fn arguments(method: &PlannedMethod) -> String {
    let names: Vec<_> = (0..method.site.params.len()).map(|at| format!("ojay_{at}")).collect();
    names.join(", ")
}

fn write(method: &PlannedMethod) -> &'static str {
    match method.site.returns {
        Type::Void => "ojay_call.put(\"null\");\n",
        Type::NodeValue => "ojay::write_by_value(ojay_call, ojay_result);\n",
        _ => "ojay::write(ojay_call, ojay_result);\n",
    }
}
