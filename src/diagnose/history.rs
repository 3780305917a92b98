//! Joins the diagnosis of a transcript's earlier state to that of its last.

use super::{Diagnosis, Finding, State, Symptom};
use crate::catalog::Confidence;
use crate::cluster::health::looks_well;
use crate::cluster::{Cluster, Listing, Lookup, ObjectRef, owners};
use itertools::Itertools;
use std::cell::LazyCell;

pub fn add_earlier(cluster: &Cluster, now: &mut Diagnosis, earlier: Diagnosis) {
    for mut finding in earlier.findings {
        let is_about = |objects: &[ObjectRef]| objects.iter().any(|id| concerns(&finding, id));
        if now.findings.iter().any(|f| f.id == finding.id && (f.object == finding.object || is_about(&f.affects))) {
            continue;
        }
        // A replacement that is ill in turn, with less said about it, has the same fault.
        let is_guess = |f: &Finding| f.confidence == Confidence::Possible && is_about(&f.affects);
        let mut successors: Vec<ObjectRef> =
            now.findings.extract_if(.., |f| is_guess(f)).flat_map(|f| f.affects).collect();
        successors.extend(now.unexplained.extract_if(.., |u| is_about(&u.objects)).flat_map(|u| u.objects));
        if successors.is_empty() && finding.state == State::Active && has_cleared(cluster, &finding) {
            finding.state = State::Resolved;
        }
        if is_spent_guess(&finding) {
            continue;
        }
        finding.affects.extend(successors);
        finding.affects.sort();
        finding.affects.dedup();
        now.findings.push(finding);
    }
}

/// The message of an unnamed pod that cannot start is history, if the pods are listed later on and all are well.
pub fn settle_nameless(cluster: &Cluster, diagnosis: &mut Diagnosis) {
    let is_general = |listing: &&Listing| {
        listing.kind == "Pod" && listing.namespace.as_deref().is_none_or(|name| matches!(name, "" | "default"))
    };
    let Some(listed) = cluster.listings.iter().filter(is_general).map(|listing| listing.loc).max() else { return };
    let are_all_well = LazyCell::new(|| {
        cluster.live("Pod").map(|pod| looks_well("Pod", pod.root())).all_equal_value() == Ok(Some(true))
    });
    let is_cleared = |finding: &Finding| {
        let mut named = finding.affects.iter().chain(&finding.object);
        finding.state == State::Active
            && finding
                .chain
                .iter()
                .any(|link| matches!(link.symptom, Symptom::PodUnscheduled | Symptom::PodCannotStart))
            && named.all(|id| id.kind != "Pod" && cluster.object(id).is_none())
            && finding.evidence.iter().all(|evidence| evidence.loc.file == listed.file && evidence.loc < listed)
            && *are_all_well
    };
    diagnosis.findings.retain_mut(|finding| {
        if !is_cleared(finding) {
            return true;
        }
        finding.state = State::Resolved;
        !is_spent_guess(finding)
    });
}

/// A guess about what is over helps nobody.
fn is_spent_guess(finding: &Finding) -> bool {
    finding.state == State::Resolved && finding.confidence == Confidence::Possible
}

fn concerns(finding: &Finding, id: &ObjectRef) -> bool {
    finding.affects.iter().any(|own| own == id || are_replicas(own, id))
}

fn are_replicas(one: &ObjectRef, other: &ObjectRef) -> bool {
    let is_pod = |id: &ObjectRef| id.kind == "Pod";
    is_pod(one)
        && is_pod(other)
        && one.namespace == other.namespace
        && owners::name_stem(&one.name) == owners::name_stem(&other.name)
}

/// Deleting an ill pod cures nothing: something that suffered must be seen again.
fn has_cleared(cluster: &Cluster, finding: &Finding) -> bool {
    let is_seen = |id: &ObjectRef| matches!(cluster.lookup(&id.kind, &id.namespace, &id.name), Lookup::Present(_));
    finding.affects.iter().chain(&finding.object).any(|id| id.kind != "Pod" || is_seen(id))
        || cluster.live("Pod").any(|pod| concerns(finding, &pod.id))
}
