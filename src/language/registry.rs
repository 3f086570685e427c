//! The languages that ojay judges.

use super::Language;
use super::python::Python;
use super::rust::Rust;

pub static LANGUAGES: &[&dyn Language] = &[&Rust, &Python];
