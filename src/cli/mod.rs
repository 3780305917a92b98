//! Arguments and wiring.

pub mod collect;
pub mod redact;

pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::from(2)
}
