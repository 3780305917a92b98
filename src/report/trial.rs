//! Runs a cause's example through the whole analysis, and judges the report.

use super::view::{FindingView, Report};
use super::{Language, Narrator, Scope, Words};
use crate::catalog::{Catalog, Confidence, Example, Expectation};
use crate::diagnose::diagnose;
use crate::ingest::{self, Options};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use std::fs;

/// The error says how the example failed.
pub fn run(catalog: &Catalog, id: &str, example: &Example) -> Result<()> {
    let report = match analyze(catalog, example) {
        // A near miss of one line is no evidence of anything, and rightly so.
        Err(_) if example.expect == Expectation::Absent && has_nothing_structured(example) => return Ok(()),
        report => report?,
    };
    if let Some(problem) = report.coverage.problems.iter().find(|problem| problem.kind == "check-failed") {
        bail!("{}", problem.detail);
    }
    let is_answer = |finding: &&FindingView| match example.expect {
        Expectation::Found => finding.id == id && finding.confidence >= Confidence::Likely,
        Expectation::Suspected => {
            finding.confidence != Confidence::Confirmed
                && (finding.id == id || finding.alternatives.iter().any(|other| other.id == id))
        }
        Expectation::Absent => finding.id == id,
    };
    let answers = report.findings.iter().filter(is_answer).collect_vec();
    let expected = format!("{:?}", example.expect).to_lowercase();
    ensure!(
        answers.is_empty() == (example.expect == Expectation::Absent),
        "expected {expected}, but {}",
        outcome(&report)
    );
    let said = answers.iter().flat_map(|finding| texts(finding)).filter(|text| !text.is_empty()).unique().join("\n  ");
    match example.mentions.iter().find(|words| !said.to_lowercase().contains(&words.to_lowercase())) {
        Some(words) => bail!("the finding does not mention \"{words}\". It says:\n  {said}"),
        None => Ok(()),
    }
}

/// An object that was passed over as a manifest would be absent whatever the rule said.
fn has_nothing_structured(example: &Example) -> bool {
    !example.input.iter().chain(example.files.values()).any(|text| text.contains("apiVersion"))
}

fn analyze(catalog: &Catalog, example: &Example) -> Result<Report> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let input = folder.path().join(if example.input.is_some() { "stdin" } else { "bundle" });
    let files = example.files.iter().map(|(path, text)| (input.join(path), text));
    for (path, text) in files.chain(example.input.iter().map(|text| (input.clone(), text))) {
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, text)?;
    }
    let cluster = ingest::read(std::slice::from_ref(&input), catalog, &Options::default()).map_err(|error| {
        let reason = error.to_string().replace(&input.display().to_string(), "the example");
        let hint = if reason.contains("manifests") { " (an object needs a status or a uid)" } else { "" };
        anyhow!("nothing matched, and inquest {}{hint}", reason.split(". inquest reads").next().unwrap_or(&reason))
    })?;
    Ok(Narrator::new(&cluster, catalog, &Words::new(Language::En))
        .report(&diagnose(&cluster, catalog), &Scope::default()))
}

fn texts(finding: &FindingView) -> impl Iterator<Item = &String> {
    let steps =
        finding.fix.iter().chain(&finding.verify).flat_map(|step| [&step.text].into_iter().chain(&step.command));
    finding.chain.iter().chain([&finding.explanation]).chain(steps)
}

fn outcome(report: &Report) -> String {
    let line = |finding: &FindingView| {
        format!("\n  {} ({}): {}", finding.id, finding.labels.confidence.to_lowercase(), finding.title)
    };
    match report.findings.iter().map(line).join("") {
        lines if lines.is_empty() => format!("there is no finding. Read: {}", report.coverage.summary),
        lines => format!("the findings are:{lines}"),
    }
}
