//! The form of the files in `analyzers/`.

use crate::analysis::CATALOG;
use crate::{assert_none, in_project};
use inquest::catalog::{Cause, Step};
use inquest::report::wording::{Piece, pieces};
use itertools::Itertools;
use regex::RegexBuilder;
use walkdir::WalkDir;

fn check_each(faults: impl Fn(&Cause) -> Vec<String>) {
    let named = |cause| faults(cause).into_iter().map(move |fault| format!("{}: {fault}", &cause.id));
    assert_none(&CATALOG.causes().flat_map(named).collect_vec());
}

fn commands(step: &Step) -> impl Iterator<Item = &String> {
    step.command.iter().flat_map(|command| command.variants())
}

#[test]
fn every_file_is_named_after_its_cause() {
    let root = in_project("analyzers");
    let mut faults = Vec::new();
    for file in WalkDir::new(&root).min_depth(2).into_iter().map(|entry| entry.expect("the folder is readable")) {
        let path = file.path().strip_prefix(&root).expect("it lies below").iter().map(|part| part.display()).join("/");
        let id = path.trim_end_matches(".yaml").trim_end_matches(".examples");
        if !path.starts_with("translations/") && CATALOG.cause(id).is_none_or(|cause| cause.id != id) {
            faults.push(format!("{path}: no cause has the id {id}"));
        }
    }
    assert_none(&faults);
}

#[test]
fn every_regex_compiles() {
    check_each(|cause| {
        let built = cause.signatures.iter().map(|it| RegexBuilder::new(&it.regex).case_insensitive(true).build());
        built.filter_map(|regex| Some(regex.err()?.to_string())).collect()
    });
}

/// A regex without a keyword would run on every line of every log.
#[test]
fn every_regex_has_a_keyword() {
    assert_eq!(CATALOG.for_pastes().first_candidate(b"x"), None);
}

#[test]
fn every_alternative_is_another_known_cause() {
    check_each(|cause| {
        let alternatives = cause.signatures.iter().flat_map(|signature| &signature.alternatives);
        alternatives.filter(|id| **id == cause.id || CATALOG.cause(id).is_none()).cloned().collect()
    });
}

#[test]
fn the_last_title_needs_no_value() {
    let is_plain = |title: &String| pieces(title).into_iter().all(|piece| matches!(piece, Piece::Literal(_)));
    check_each(|cause| match cause.title.variants().last() {
        Some(title) if is_plain(title) => Vec::new(),
        title => vec![format!("{title:?}")],
    });
}

#[test]
fn a_destructive_step_is_never_the_first_offered() {
    check_each(|cause| {
        let first = cause.fix.first().into_iter().chain(&cause.verify).filter(|step| step.destructive);
        first.map(|step| format!("{:?}", step.text)).collect()
    });
}

#[test]
fn a_command_that_can_lose_data_is_marked() {
    const LOSSY: [&str; 6] =
        ["delete pv", "delete namespace", "mkfs", "xfs_repair -L", "fsck -y", "--delete-emptydir-data"];
    check_each(|cause| {
        let unmarked = cause.fix.iter().chain(&cause.verify).filter(|step| !step.destructive).flat_map(commands);
        let all = unmarked.chain(cause.check.variants());
        all.filter(|command| LOSSY.iter().any(|lossy| command.contains(lossy))).cloned().collect()
    });
}

/// A sentence may name one of these only to warn against it.
#[test]
fn no_fix_offers_a_dangerous_shortcut() {
    const SHORTCUTS: [&str; 4] = ["setenforce 0", "no_root_squash", "rm -rf", "chmod 777"];
    let warns =
        |sentence: &&str| ["do not", "never", "avoid"].iter().any(|word| sentence.to_lowercase().contains(word));
    check_each(|cause| {
        let sentences = cause.fix.iter().flat_map(|step| step.text.variants()).flat_map(|text| text.split(". "));
        let offers = sentences.filter(|it| !warns(it)).chain(cause.fix.iter().flat_map(commands).map(String::as_str));
        offers.filter(|offer| SHORTCUTS.iter().any(|shortcut| offer.contains(shortcut))).map(String::from).collect()
    });
}
