//! The `ojay` binary.

fn main() -> std::process::ExitCode {
    std::thread::scope(|scope| ojay::parallel::join(ojay::parallel::spawn(scope, ojay::cli::main)))
}
