//! `inquest analyze` and `inquest explain`, as a user runs them.

use crate::incident::SHOP;
use std::fs;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A folder to work in, with the shop's file.
struct Desk(TempDir);

struct Outcome {
    status: i32,
    out: String,
    error: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::copy(SHOP, folder.path().join("shop.yaml")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inquest"));
        command.args(line.split(' ')).current_dir(self.0.path()).env_clear();
        command
    }

    fn run(&self, line: &str) -> Outcome {
        let output = self.command(line).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), out, error }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn files_take_their_format_from_their_names_and_the_summary_is_printed() {
    let desk = Desk::with(&[]);
    let outcome = desk.run("analyze shop.yaml -o r.html -o r.md -o r.json -o r.txt");
    assert_eq!(outcome.status, 0);
    assert!(outcome.out.contains("Read: 1 Node, 2 Pods, 1 Event") && outcome.error.contains("Wrote r.html"));
    assert!(desk.read("r.html").starts_with("<!doctype html>") && desk.read("r.md").starts_with("# "));
    assert_eq!(desk.read("r.json"), desk.run("analyze shop.yaml -o json").out);
    assert_eq!(desk.read("r.txt"), desk.run("analyze shop.yaml --all").out);
}

#[test]
fn the_format_flag_goes_to_a_file_that_names_none_and_otherwise_to_standard_output() {
    let desk = Desk::with(&[]);
    assert!(!desk.run("analyze shop.yaml --format json -o result").out.starts_with('{'));
    assert_eq!(desk.read("result"), desk.run("analyze shop.yaml --format json -o r.html").out);
}

#[test]
fn bad_usage_gets_status_2_and_a_message_and_writes_nothing() {
    let desk = Desk::with(&[
        ("notes.txt", "mine"),
        ("open.hbs", "a\n\n{{#if summary}}\n{{/each}}"),
        ("typo.hbs", "a\n{{sumary}}"),
    ]);
    let cases = [
        ("analyze nothing.tar.gz", "nothing.tar.gz"),
        ("analyze shop.yaml -o yaml", "yaml names no format"),
        ("analyze shop.yaml -o json -o html", "only one format"),
        ("analyze shop.yaml -o nowhere/r.html", "its folder does not exist"),
        ("analyze shop.yaml notes.txt -o ./notes.txt", "would be overwritten"),
        ("analyze . -o notes.txt", "would be overwritten"),
        ("analyze shop.yaml -n shpo --fail-on info", "nothing in namespace shpo"),
        ("analyze shop.yaml --template open.hbs", "open.hbs:4: "),
        ("analyze shop.yaml --template typo.hbs -o r.md", "typo.hbs:2: there is no field \"sumary\""),
        ("analyze shop.yaml --template postmortme", "`postmortem` or a Handlebars file"),
        ("analyze shop.yaml --template postmortem -o json", "not in the format"),
        ("analyze shop.yaml --mute notes.txt", "notes.txt: "),
        ("explain storage/class-not-fuond", "did you mean"),
    ];
    for (line, expected) in cases {
        let outcome = desk.run(line);
        assert!(
            outcome.status == 2 && outcome.out.is_empty() && outcome.error.contains(expected),
            "{line}: {}",
            outcome.error
        );
    }
    assert_eq!((fs::read_dir(desk.0.path()).unwrap().count(), desk.read("notes.txt")), (4, "mine".into()));
}

#[test]
fn a_vendors_template_is_escaped_for_the_format_in_its_name_or_its_outputs() {
    let template = "{{t \"Evidence\"}} {{t \"<{x}>*\" x=schemaVersion}}";
    let desk = Desk::with(&[("t.hbs", template), ("t.txt.hbs", template)]);
    assert_eq!(desk.run("analyze shop.yaml --template t.txt.hbs --lang ja").out, "証拠 <1>*");
    assert_eq!(desk.run("analyze shop.yaml --template t.hbs").out, "Evidence &lt;1>\\*");
    desk.run("analyze shop.yaml --template t.hbs -o out.html");
    assert_eq!(desk.read("out.html"), "Evidence &lt;1&gt;*");
}

#[test]
fn a_postmortem_goes_to_the_markdown_file_among_several() {
    let desk = Desk::with(&[]);
    desk.run("analyze shop.yaml --template postmortem -o r.html -o p.md");
    assert!(desk.read("p.md").starts_with("# Postmortem") && desk.read("r.html").starts_with("<!doctype"));
}

#[test]
fn fail_on_sets_the_status_unless_the_finding_is_muted() {
    let desk = Desk::with(&[("known.yaml", "\u{feff}- id: '*'\r\n  reason: ticket 4711\r\n")]);
    assert_eq!(desk.run("analyze shop.yaml").status, 0);
    assert_eq!(desk.run("analyze shop.yaml --fail-on warning").status, 1);
    let muted = desk.run("analyze shop.yaml --fail-on info --mute known.yaml --all");
    assert!(muted.status == 0 && muted.out.contains("ticket 4711"), "{}", muted.out);
}

#[test]
fn colour_is_for_terminals_and_those_who_ask() {
    let desk = Desk::with(&[]);
    let has_colour = |variables: &[(&str, &str)]| {
        desk.command("analyze shop.yaml").envs(variables.iter().copied()).output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!has_colour(&[]) && has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output =
        Desk::with(&[]).command("analyze shop.yaml -o html").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn the_locale_and_time_zone_change_no_byte() {
    let desk = Desk::with(&[]);
    let abroad =
        desk.command("analyze shop.yaml -o html").envs([("TZ", "Asia/Tokyo"), ("LC_ALL", "ja_JP.UTF-8")]).output();
    assert_eq!(String::from_utf8(abroad.unwrap().stdout).unwrap(), desk.run("analyze shop.yaml -o html").out);
}

#[test]
fn explain_lists_causes_and_takes_an_id_with_or_without_its_family() {
    let desk = Desk::with(&[]);
    let page = desk.run("explain storage/stale-mount").out;
    assert!(page.contains("kubectl") && page == desk.run("explain stale-mount").out, "{page}");
    assert!(desk.run("explain").out.contains("storage/class-not-found"));
}
