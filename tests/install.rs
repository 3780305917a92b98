//! The help, the plugin's name, completions and man pages. `.ci/package` checks the installs themselves.

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin;
use std::path::Path;

fn run(program: &Path, words: &[&str]) -> String {
    let done = Command::new(program).env_clear().args(words).assert().success();
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

/// The words of this command and of each below it, with its help.
fn helps(program: &Path, words: &[&str]) -> Vec<(String, String)> {
    let help = run(program, &[words, &["--help"]].concat());
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let below = names.filter(|name| *name != "help").flat_map(|name| helps(program, &[words, &[name]].concat()));
    below.chain([(words.join(" "), help.clone())]).collect()
}

fn assert_each_help_has_an_example(program: &Path, name: &str) {
    let helps = helps(program, &[]);
    assert!(helps.iter().any(|(words, _)| words == "rules test"));
    for (words, help) in helps {
        let command = format!("{name} {words}");
        assert!(help.contains(&format!("Usage: {command}")), "{help}");
        let examples = help.split_once("Examples:\n").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("  {command}")), "`{command} --help` has no example");
    }
}

#[test]
fn every_help_has_an_example() {
    assert_each_help_has_an_example(cargo_bin!("inquest"), "inquest");
}

#[test]
fn the_plugin_shows_its_own_name() {
    let folder = tempfile::tempdir_in(cargo_bin!("inquest").parent().unwrap()).unwrap();
    let plugin = folder.path().join("kubectl-inquest").with_extension(std::env::consts::EXE_EXTENSION);
    std::fs::hard_link(cargo_bin!("inquest"), &plugin).unwrap();
    assert_each_help_has_an_example(&plugin, "kubectl inquest");
}

#[test]
fn every_command_has_a_man_page_and_completions() {
    let (program, folder) = (cargo_bin!("inquest"), tempfile::tempdir().unwrap());
    let pages = folder.path().join("man1");
    run(program, &["man", pages.to_str().unwrap()]);
    let scripts = ["bash", "zsh", "fish"].map(|shell| run(program, &["completions", shell]));
    for (words, _) in helps(program, &[]) {
        let name = format!("inquest {words}").trim().replace(' ', "-");
        assert!(std::fs::read_to_string(pages.join(format!("{name}.1"))).unwrap().contains("Examples:"), "{name}");
        assert!(scripts.iter().all(|script| words.split(' ').all(|word| script.contains(word))), "{name}");
    }
}
