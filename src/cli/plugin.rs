//! kubectl runs a program named `kubectl-inquest` for `kubectl inquest`, and the help then uses that name.

use clap::Command;
use std::path::Path;

const NAME: &str = "kubectl inquest";

pub fn as_invoked(command: Command) -> Command {
    let program = std::env::args_os().next().unwrap_or_default();
    let is_plugin = Path::new(&program).file_stem().is_some_and(|stem| stem == "kubectl-inquest");
    if is_plugin { rename_in_examples(command).bin_name(NAME) } else { command }
}

fn rename_in_examples(mut command: Command) -> Command {
    if let Some(examples) = command.get_after_help().map(ToString::to_string) {
        command = command.after_help(examples.replace(" inquest ", &format!(" {NAME} ")));
    }
    command.mut_subcommands(rename_in_examples)
}
