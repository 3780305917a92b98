//! `get` on a bundle against what kubectl printed for the same cluster, some seconds later.

use crate::support::{Desk, ROOT};
use inquest::syntax::text::time::age;
use itertools::Itertools;
use regex::Regex;
use std::fs;

/// Between the captures, a pod of one of these workloads was replaced, and one of the other became ready.
const IN_FLUX: [&str; 2] = ["csv", "rooms"];

fn cells(table: &str) -> Vec<Vec<&str>> {
    let starts = Regex::new(r"(?:^|  )(\S)").unwrap();
    let header = table.lines().next().unwrap_or("");
    let starts = starts.captures_iter(header).map(|found| found.get(1).unwrap().start()).collect_vec();
    let bounds = starts.into_iter().chain([usize::MAX]).tuple_windows::<(_, _)>().collect_vec();
    let cut =
        |line| bounds.iter().map(|&(from, to)| str::get(line, from..to.min(line.len())).unwrap_or("").trim()).collect();
    table.lines().map(cut).collect()
}

/// Returns how many rows were compared.
fn compare(case: &str, transcript: &str) -> usize {
    let desk = Desk::new().copy("b.tar.gz", &format!("tests/cases/cluster-{case}/input.tar.gz"));
    let transcript = fs::read_to_string(format!("{ROOT}/{transcript}")).unwrap();
    let mut rows = 0;
    for (command, table) in transcript.split("$ kubectl ").filter_map(|block| block.split_once('\n')) {
        if !command.starts_with("get ") {
            continue;
        }
        let printed = desk.out(&format!("{command} -b b.tar.gz"));
        let (ours, theirs) = (cells(&printed), cells(table.trim_end()));
        assert_eq!((ours.len(), &ours[0]), (theirs.len(), &theirs[0]), "{command}");
        for (our, their) in
            ours.iter().zip(&theirs).skip(1).filter(|(our, _)| !IN_FLUX.iter().any(|name| our[1].starts_with(name)))
        {
            // In those seconds, a pod that fails went on through its cycle of states.
            let is_cycling = their.iter().any(|cell| cell.ends_with(" ago)") || cell.contains("Image"));
            for (heading, (our, their)) in ours[0].iter().zip(our.iter().zip(their)) {
                match *heading {
                    "AGE" => assert!((0..40).contains(&(age(their).unwrap() - age(our).unwrap())), "{our} {their}"),
                    "READY" | "STATUS" | "RESTARTS" if is_cycling => {}
                    _ => assert_eq!(our, their, "{command}: {heading}\n{printed}"),
                }
            }
            rows += 1;
        }
    }
    rows
}

#[test]
fn claims() {
    assert!(compare("claims", "tests/cases/cluster-claims-text/input.txt") > 50);
}

#[test]
fn containers() {
    assert!(compare("containers", "tests/desk/fixtures/containers-tables.txt") > 50);
}

#[test]
fn placement() {
    assert!(compare("placement", "tests/desk/fixtures/placement-tables.txt") > 50);
}

#[test]
fn a_pasted_table_comes_back_as_kubectl_printed_it() {
    let desk = Desk::new().copy("t.txt", "tests/desk/fixtures/containers-tables.txt");
    let transcript = fs::read_to_string(desk.0.path().join("t.txt")).unwrap();
    for (command, table) in transcript.split("$ kubectl ").filter_map(|block| block.split_once('\n')) {
        assert_eq!(desk.out(&format!("{command} -b t.txt")), table, "{command}");
    }
}

#[test]
fn the_states_of_failing_pods() {
    let desk = Desk::new().copy("b.tar.gz", "tests/cases/cluster-containers/input.tar.gz");
    insta::assert_snapshot!(desk.out("get pods -A -b b.tar.gz"));
}
