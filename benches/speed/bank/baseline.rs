//! The usual way to run a drawn problem: a main written from its signature, around the glue in `benches/.baseline`.
//!
//! The glue has a reader for each type that the draw needs. A main that names another does not compile.

use heck::{ToLowerCamelCase, ToSnakeCase};
use ojay::problem::signature::{Answer, Class, Function, Param, Signature, Type};

use crate::bed::{Bed, output};
use crate::edit::Way;

/// Builds the glue, in a copy of `benches/.baseline`. Cargo builds Rust's in the round that is not timed.
pub fn prepare<'a>(package: &'a Bed, extension: &str) -> Way<'a> {
    match extension {
        "rs" => return Way::cargo(package, "drawn"),
        "java" => _ = output(&mut package.command("javac", "-d . -sourcepath glue glue/Glue.java"), 0),
        "py" => _ = output(&mut package.command("python3", "-m py_compile glue/glue.py"), 0),
        _ => {}
    }
    Way::plain(package, extension)
}

pub fn write_main(package: &Bed, signature: &Signature, extension: &str) {
    let body = |function: fn(&Function, Answer) -> String, design: fn(&Class) -> String| match signature {
        Signature::Function(entry, answer) => function(entry, *answer),
        _ => design(&signature.class()),
    };
    let (file, before, body, after) = match extension {
        "rs" => ("src/bin/drawn.rs", RUST, body(rust_function, rust_design), "}"),
        "java" => ("main.java", JAVA, body(java_function, java_design), "} }"),
        "py" => ("main.py", PYTHON, body(python_function, python_design), ""),
        _ => ("main.cpp", CPP, body(cpp_function, cpp_design), "}"),
    };
    package.write(file, format!("{before}\n{body}\n{after}\n"));
}

const RUST: &str = r#"#![allow(unused)]
use baseline::TreeNode;
use baseline::glue::{Arguments, Calls, Json, ListNode};
struct Solution;
include!("../../solutions/drawn.rs");
fn main() {"#;

fn rust_function(function: &Function, answer: Answer) -> String {
    let reads = each(&function.params, "\n", |at, ty| format!("let mut a{at} = input.{}();", reader(ty)));
    let borrow = |ty: &Type| if answer != Answer::Returned && ty.is_container() { "&mut " } else { "" };
    let arguments = each(&function.params, ", ", |at, ty| format!("{}a{at}", borrow(ty)));
    let call = format!("Solution::{}({arguments})", function.name.to_snake_case());
    let end = finish(&call, answer, |value| format!(r#"println!("{{}}", {value}.json());"#));
    format!("let mut input = Arguments::read();\n{reads}\n{end}")
}

fn rust_design(class: &Class) -> String {
    let arguments = |params: &[Param]| each(params, ", ", |_, ty| format!("input.{}()", reader(ty)));
    let arms = each_method(class, |Function { name, params, .. }| {
        format!("{name:?} => object.{}({}).json(),", name.to_snake_case(), arguments(params))
    });
    format!(
        r#"let (mut calls, mut input) = Calls::read();
        let mut object = {}::new({});
        while let Some((call, mut input)) = calls.next_call() {{
            calls.record(match call.as_str() {{ {arms} _ => unreachable!() }});
        }}
        println!("{{}}", calls.json());"#,
        class.name,
        arguments(&class.constructor)
    )
}

const JAVA: &str = "class Main { public static void main(String[] args) throws java.io.IOException { Glue.start();";

fn java_function(function: &Function, answer: Answer) -> String {
    let reads = each(&function.params, "\n", |at, ty| format!("var a{at} = {};", java_read(ty)));
    let call = format!("new Solution().{}({})", function.name, variables(&function.params));
    format!("{reads}\n{}", finish(&call, answer, |value| format!("Glue.write({value});")))
}

fn java_design(class: &Class) -> String {
    let arguments = |params: &[Param]| each(params, ", ", |_, ty| java_read(ty));
    let branches = each_method(class, |Function { name, params, returns }| {
        let call = format!("object.{name}({})", arguments(params));
        let step = match returns {
            Type::Void => format!(r#"{call}; System.out.print("null");"#),
            _ => format!("Glue.write({call});"),
        };
        format!("if (calls.get(i).equals({name:?})) {{ {step} }}")
    });
    format!(
        r#"var calls = Glue.readStringList();
        Glue.enter(); Glue.enter();
        var object = new {}({});
        System.out.print("[null");
        for (int i = 1; i < calls.size(); i++) {{ Glue.enter(); System.out.print(','); {branches} }}
        System.out.print(']');"#,
        class.name,
        arguments(&class.constructor)
    )
}

fn java_read(ty: &Type) -> String {
    format!("Glue.{}()", reader(ty).to_lower_camel_case())
}

const PYTHON: &str = "from glue import glue\nimport solution";

fn python_function(function: &Function, answer: Answer) -> String {
    let suffix = |ty: &Type| match ty.innermost() {
        Type::ListNode | Type::TreeNode => format!("_{}", word(ty)),
        _ => String::new(),
    };
    let reads = each(&function.params, "\n", |at, ty| format!("a{at} = glue.read{}()", suffix(ty)));
    let call = format!("solution.Solution().{}({})", function.name, variables(&function.params));
    let written = suffix(&Signature::Function(function.clone(), answer).answer_type());
    format!("{reads}\n{}", finish(&call, answer, |value| format!("glue.write{written}({value})")))
}

fn python_design(class: &Class) -> String {
    format!(
        "calls = glue.read()\n\
         arguments = glue.read()\n\
         instance = solution.{}(*arguments[0])\n\
         glue.write([None] + [getattr(instance, call)(*given) for call, given in zip(calls[1:], arguments[1:])])",
        class.name
    )
}

const CPP: &str = "#include \"glue/glue.hpp\"\n#include \"solution.cpp\"\nint main() {";

fn cpp_function(function: &Function, answer: Answer) -> String {
    let call = format!("Solution().{}({})", function.name, variables(&function.params));
    format!("{}\n{}", cpp_reads(&function.params), finish(&call, answer, |value| format!("glue::write({value});")))
}

fn cpp_design(class: &Class) -> String {
    let branches = each_method(class, |Function { name, params, returns }| {
        let call = format!("object->{name}({})", variables(params));
        let step = match returns {
            Type::Void => format!(r#"{call}; cout << "null";"#),
            _ => format!("glue::write({call});"),
        };
        format!("if (calls[i] == {name:?}) {{ {} {step} }}", cpp_reads(params))
    });
    format!(
        r#"auto calls = glue::read_string_list();
        glue::enter(); glue::enter();
        {}
        auto object = new {}({});
        cout << "[null";
        for (size_t i = 1; i < calls.size(); i++) {{ glue::enter(); cout << ','; {branches} }}
        cout << ']';"#,
        cpp_reads(&class.constructor),
        class.name,
        variables(&class.constructor)
    )
}

fn cpp_reads(params: &[Param]) -> String {
    each(params, "\n", |at, ty| format!("auto a{at} = glue::{}();", reader(ty)))
}

/// Makes the call, and prints the part of it that is judged.
fn finish(call: &str, answer: Answer, print: impl Fn(&str) -> String) -> String {
    match answer {
        Answer::InPlace(at) => format!("{call};\n{}", print(&format!("a{at}"))),
        _ => print(call),
    }
}

fn each(params: &[Param], separator: &str, write: impl Fn(usize, &Type) -> String) -> String {
    params.iter().enumerate().map(|(at, param)| write(at, &param.ty)).collect::<Vec<_>>().join(separator)
}

fn each_method(class: &Class, write: impl Fn(&Function) -> String) -> String {
    class.methods.iter().map(write).collect::<Vec<_>>().join("\n")
}

fn variables(params: &[Param]) -> String {
    each(params, ", ", |at, _| format!("a{at}"))
}

fn reader(ty: &Type) -> String {
    format!("read_{}", word(ty))
}

fn word(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("{}_array", word(item)),
        Type::List(item) => format!("{}_list", word(item)),
        _ => ty.to_string().to_snake_case(),
    }
}
