//! Embeds the catalogue in release builds. A dev build reads it from the checkout instead, so that
//! practising there never rebuilds ojay.

use std::path::Path;
use std::{env, fs};

#[path = "src/catalogue/index.rs"]
mod index;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(embedded_catalogue)");
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("PROFILE").is_ok_and(|profile| profile != "release") {
        return;
    }
    println!("cargo::rerun-if-changed={}", index::FILE);
    println!("cargo::rustc-cfg=embedded_catalogue");
    let checkout = env::current_dir().expect("cargo starts a build script in the package's folder");
    let entries = index::read(&checkout).expect("the index is a part of the source");
    let rows: String =
        entries.iter().map(|(path, source)| format!("({path:?}, include_str!({source:?})),\n")).collect();
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("catalogue.rs"), format!("&[\n{rows}]")).expect("OUT_DIR is writable");
}
