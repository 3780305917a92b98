//! Two volumes of one pod that name the same claim, of which the kubelet mounts only one.

use crate::catalog::{Confidence, Stage};
use crate::diagnose::graph::Why;
use crate::diagnose::pod::Patient;
use itertools::Itertools;

pub fn why(patient: &Patient<'_, '_>) -> Option<Why> {
    let claims = patient.pod.claims();
    let (claim, _) = claims.iter().duplicates_by(|(claim, _)| claim).next()?;
    let entries: Vec<_> = patient
        .pod
        .spec("volumes")
        .items()
        .filter(|volume| volume.at("persistentVolumeClaim.claimName").str() == claim.name)
        .collect();
    let timeout = patient.clues_to(Stage::PodSetup).find(|clue| clue.hit.name() == "unmounted");
    if patient.is_starting && timeout.is_none() {
        return None;
    }
    let root = patient
        .root("config/claim-listed-twice", Confidence::Likely)
        .object("claim", claim)
        .list("volumes", entries.iter().map(|entry| entry.get("name").str()));
    let root = entries.iter().fold(root, |root, entry| root.cite(entry.at("persistentVolumeClaim.claimName")));
    Some(root.cite(timeout).or_else(&["storage/attach-failed"]).into())
}
