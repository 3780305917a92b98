//! Whole inputs with known causes: every folder of `tests/cases`, whose README gives the format.

use crate::analysis::{Finding, Object, analyze};
use crate::{assert_none, citations, in_project};
use globset::Glob;
use inquest::catalog::{Confidence, Severity};
use itertools::Itertools;
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};

/// Unlisted minor findings allowed in a case, besides one for each listed cause.
const SPARE_FINDINGS: usize = 5;
const WORKLOADS: [&str; 6] = ["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"];

#[derive(Deserialize)]
struct Expected {
    input: Option<PathBuf>,
    causes: Vec<Cause>,
    #[serde(default)]
    also: Vec<Cause>,
    #[serde(default)]
    not: Vec<String>,
    #[serde(default)]
    refusal: bool,
}

#[derive(Deserialize)]
struct Cause {
    id: Vec<String>,
    #[serde(default)]
    object: Vec<String>,
    #[serde(default)]
    affects: Vec<String>,
    #[serde(default)]
    mentions: Vec<String>,
    proven: Option<bool>,
    state: Option<Vec<String>>,
}

/// `Kind/namespace/name` with globs. An empty namespace accepts any.
fn names(pattern: &str, object: &Object) -> bool {
    let glob = Glob::new(&pattern.replacen("//", "/*/", 1)).expect("a valid glob").compile_matcher();
    glob.is_match(format!("{}/{}/{}", object.kind, object.namespace, object.name))
}

/// A workload stands for its own pods, and a registry's fault for every pod that it stops.
fn blamed(finding: &Finding) -> impl Iterator<Item = &Object> {
    let is_stood_for = |other: &&Object| match &finding.object {
        None => finding.id.starts_with("image/"),
        Some(owner) => {
            WORKLOADS.contains(&owner.kind.as_str())
                && other.kind == "Pod"
                && other.name.starts_with(&format!("{}-", owner.name))
        }
    };
    finding.object.iter().chain(finding.affects.iter().filter(is_stood_for))
}

impl Cause {
    fn is_proven(&self) -> bool {
        self.proven.unwrap_or(true)
    }

    fn is_about<'a>(&self, mut objects: impl Iterator<Item = &'a Object>) -> bool {
        self.object.is_empty() || objects.any(|object| self.object.iter().any(|pattern| names(pattern, object)))
    }

    fn is_identified_by(&self, finding: &Finding) -> bool {
        let is_named = self.id.contains(&finding.id) && self.is_about(blamed(finding));
        let is_suspected = !self.is_proven() && self.id.iter().any(|id| finding.suspects(id));
        is_named || is_suspected && (finding.object.is_none() || self.is_about(finding.touched()))
    }

    /// The state is right, and the finding does not hedge on what the input proves.
    fn is_stated_by(&self, finding: &Finding) -> bool {
        let is_active = finding.state == "active";
        let hedges = finding.confidence == Confidence::Possible || is_active && finding.severity == Severity::Info;
        self.state.as_ref().map_or(is_active, |states| states.contains(&finding.state)) && !(hedges && self.is_proven())
    }

    fn fault(&self, findings: &[Finding]) -> Option<String> {
        let named = findings.iter().filter(|finding| self.is_identified_by(finding)).collect_vec();
        let hits = named.iter().filter(|finding| self.is_stated_by(finding)).collect_vec();
        let Some(first) = hits.first() else {
            return Some(format!("missed {:?} on {:?}, got [{}]", self.id, self.object, named.iter().join(", ")));
        };
        if !self.is_proven() {
            return (first.confidence == Confidence::Confirmed).then(|| format!("overconfident {first}"));
        }
        let touched = hits.iter().flat_map(|finding| finding.touched()).collect_vec();
        let unsaid = self.mentions.iter().filter(|words| !hits.iter().any(|finding| finding.mentions(words)));
        let unlisted = self.affects.iter().filter(|pattern| !touched.iter().any(|object| names(pattern, object)));
        let omitted = unsaid.chain(unlisted).collect_vec();
        (!omitted.is_empty()).then(|| format!("{first} omits {omitted:?}"))
    }
}

impl Expected {
    fn false_alarms(&self, findings: &[Finding]) -> Vec<String> {
        let known = self.causes.iter().chain(&self.also).collect_vec();
        let unlisted = findings.iter().filter(|finding| !known.iter().any(|cause| cause.is_identified_by(finding)));
        let is_false = |(index, finding): &(usize, &Finding)| {
            let is_red_herring = self.not.contains(&finding.id) && finding.severity > Severity::Info;
            finding.is_alarm() || is_red_herring || *index >= SPARE_FINDINGS + known.len()
        };
        let repeated = findings.iter().duplicates_by(|finding| (&finding.id, &finding.object, &finding.title));
        let wrong = unlisted.enumerate().filter(is_false).map(|(_, finding)| format!("false alarm {finding}"));
        wrong.chain(repeated.map(|finding| format!("repeated {finding}"))).collect()
    }
}

fn faults(case: &Path) -> anyhow::Result<Vec<String>> {
    let expected: Expected = serde_json::from_slice(&fs::read(case.join("expected.json"))?)?;
    let own = ["input.tar.gz", "input.txt"].map(PathBuf::from);
    let input = expected.input.iter().chain(&own).map(|name| case.join(name)).find(|path| path.exists());
    let input = input.ok_or_else(|| anyhow::anyhow!("no input"))?;
    let findings = match analyze(&input) {
        Err(_) if expected.refusal => return Ok(Vec::new()),
        findings => findings?,
    };
    let missed = expected.causes.iter().filter_map(|cause| cause.fault(&findings));
    Ok(missed.chain(expected.false_alarms(&findings)).chain(citations::faults(&input, &findings)).collect())
}

#[test]
fn every_case_gives_its_causes_and_no_others() {
    let folders = fs::read_dir(in_project("tests/cases")).expect("the folder is there").flatten();
    let cases = folders.filter(|entry| entry.path().is_dir()).sorted_by_key(fs::DirEntry::path).collect_vec();
    assert!(!cases.is_empty());
    let judge = |case: fs::DirEntry| {
        let faults = faults(&case.path()).unwrap_or_else(|error| vec![format!("{error:#}")]);
        faults.into_iter().map(move |fault| format!("{}: {fault}", case.file_name().display()))
    };
    assert_none(&cases.into_iter().flat_map(judge).collect_vec());
}
