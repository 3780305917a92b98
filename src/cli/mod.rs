//! Arguments and wiring. Each subcommand has a file with its `Args` and its `run`.

mod analyze;
pub mod collect;
pub mod redact;

use clap::Parser;
use std::process::ExitCode;

/// Finds the root cause in a Kubernetes support bundle, offline.
#[derive(Debug, Parser)]
#[command(name = "inquest", version)]
enum Command {
    /// Say what the root cause is, what it broke, which lines prove it, and what to do
    Analyze(analyze::Args),
}

pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Analyze(args) => analyze::run(args).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}
