//! The languages that ojay judges.

use super::Language;
use super::cpp::Cpp;
use super::java::Java;
use super::python::Python;
use super::rust::Rust;

pub static LANGUAGES: &[&dyn Language] = &[&Rust, &Java, &Python, &Cpp];
