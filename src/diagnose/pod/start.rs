//! Why a pod's volumes, sandbox or containers cannot be set up.

use super::ailment::Trouble;
use super::{Patient, crash};
use crate::catalog::{Confidence, Stage};
use crate::diagnose::graph::Why;
use crate::diagnose::scene::{Clue, MINUTE, Origin};
use crate::diagnose::{config, image, node, storage};
use itertools::Itertools;

/// The kubelet retries a mount about every two minutes, so an older error has been overcome.
const SUPERSEDED_AFTER: i64 = 10 * MINUTE;

pub fn why(patient: &Patient<'_, '_>) -> Why {
    let is_setup = patient.ailment.trouble == Trouble::Setup;
    let clues = current_clues(patient);
    let (specific, vague): (Vec<_>, Vec<_>) = clues.into_iter().partition(|clue| clue.weight() >= 0);
    let mut answers = specific.into_iter().filter_map(|clue| explain(patient, clue).answer());
    // Volumes are mounted side by side, so each error is a blocker. A container stops at its first.
    let by_message = if is_setup { answers.collect::<Why>().answer() } else { answers.next() };
    let printed = || (is_setup && patient.printed().next().is_some()).then(|| crash::why(patient).answer())?;
    by_message
        .or_else(|| config::claim_twice::why(patient))
        .or_else(|| config::reference::why_by_spec(patient))
        .or_else(|| storage::mount::why_by_state(patient))
        .or_else(|| vague.first().and_then(|clue| explain(patient, clue).answer()))
        .or_else(printed)
        .unwrap_or_else(|| Why::default().otherwise(guess(patient)).lacking(patient.missing_description()))
}

/// The heaviest reading of each line that is still true, one for each cause.
fn current_clues<'p, 'a>(patient: &'p Patient<'_, 'a>) -> Vec<&'p Clue<'a>> {
    let scene = patient.scene;
    let is_setup = patient.ailment.trouble == Trouble::Setup;
    let fits = |clue: &&Clue<'a>| {
        patient.ailment.trouble.stages().contains(&clue.stage()) && (is_setup || patient.concerns(clue))
    };
    // The kubelet's log repeats what events say, and serves only where they have expired.
    let (logged, told): (Vec<_>, Vec<_>) =
        patient.clues.iter().filter(fits).partition(|clue| clue.origin == Origin::NodeLog);
    let clues = if told.iter().any(|clue| clue.weight() >= 0) { told } else { [told, logged].concat() };
    let newest = clues.iter().filter(|clue| clue.weight() >= 0).filter_map(|clue| scene.age(clue.time)).min();
    let is_current =
        |clue: &&Clue<'a>| newest.is_none_or(|newest| !scene.is_older(clue.time, newest + SUPERSEDED_AFTER));
    let is_heaviest =
        |clue: &&Clue<'a>| !clues.iter().any(|other| other.text == clue.text && other.weight() > clue.weight());
    let distinct = |clue: &&Clue<'a>| (clue.hit.cause().to_owned(), clue.get("name").to_owned());
    clues
        .iter()
        .copied()
        .filter(is_current)
        .filter(is_heaviest)
        .unique_by(|clue| clue.text)
        .unique_by(distinct)
        .collect()
}

pub fn explain<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Why {
    match clue.hit.cause().split_once('/').unwrap_or_default() {
        _ if clue.stage() == Stage::ImagePull => image::root_of(patient, clue).into(),
        ("storage", _) => storage::mount::why(patient, clue),
        ("config", "configmap-not-found" | "secret-not-found" | "key-not-found") => {
            config::reference::why(patient, clue)
        }
        ("node", _) => node::why_pod_suffers(patient, clue),
        ("container", "oom-killed") => {
            let signature = &clue.hit.pattern.signature;
            crash::out_of_memory(patient)
                .quoting(clue)
                .or_else(&signature.alternatives)
                .sure(signature.confidence)
                .into()
        }
        _ => patient
            .root_of(clue)
            .text("image", patient.container().spec("image").str())
            .cite(patient.container().spec("command"))
            .into(),
    }
}

/// What the status word alone narrows it down to.
fn guess(patient: &Patient<'_, '_>) -> Option<crate::diagnose::graph::Root> {
    let ids: &[&str] = match patient.ailment.status.trim_start_matches("Init:") {
        "CreateContainerConfigError" => &[
            "config/secret-not-found",
            "config/configmap-not-found",
            "config/key-not-found",
            "container/runs-as-root",
            "storage/subpath-not-creatable",
        ],
        "RunContainerError" | "StartError" | "ContainerCannotRun" => {
            &["container/command-not-runnable", "storage/subpath-type-mismatch"]
        }
        _ => return None,
    };
    let has_message = patient.container().status.at("state.waiting.message").exists()
        || patient.scene.last_warning(&patient.pod.id).is_some();
    (!has_message).then(|| patient.root(ids[0], Confidence::Possible).or_else(ids).cite(patient.ailment.field))
}
