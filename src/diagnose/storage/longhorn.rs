//! Longhorn volumes that cannot serve. A detached idle volume is normal, and a degraded one still serves.

use crate::catalog::{Confidence, Severity};
use crate::cluster::{Object, ObjectRef};
use crate::diagnose::graph::{Hurt, Root};
use crate::diagnose::scene::Scene;
use crate::diagnose::{State, Symptom};
use crate::syntax::Field;

pub const KIND: &str = "Volume.longhorn.io";
const CAUSE: &str = "storage/longhorn-volume-unhealthy";

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let of_volume = |volume: &Object| match volume.at("status.robustness").str() {
        "faulted" => Some(root(scene, volume)),
        _ if unscheduled(volume).is_some() => {
            Some(root(scene, volume).state(State::Latent).severity(Severity::Warning))
        }
        _ => None,
    };
    scene.cluster.live(KIND).filter_map(of_volume).collect()
}

/// The fault of the Longhorn volume behind a PersistentVolume that a pod is waiting for.
pub fn unhealthy(scene: &Scene<'_>, name: &str) -> Option<Root> {
    let handle =
        scene.cluster.get("PersistentVolume", "", name).and_then(|volume| volume.at("spec.csi.volumeHandle").text());
    let volume = *scene.namesakes(KIND, handle.unwrap_or(name)).first()?;
    let (state, robustness) = (volume.at("status.state").str(), volume.at("status.robustness").str());
    let is_stuck = matches!(state, "attaching" | "detaching" | "creating")
        || (state == "detached" && unscheduled(volume).is_some());
    (robustness == "faulted" || is_stuck).then(|| root(scene, volume))
}

/// Conditions are a map in old releases, and their types differ in case.
fn unscheduled(volume: &Object) -> Option<Field<'_>> {
    let conditions = volume.at("status.conditions");
    let mut all = conditions.items().chain(conditions.entries().map(|(_, condition)| condition));
    all.find(|condition| {
        condition.get("type").str().eq_ignore_ascii_case("scheduled") && condition.get("status").is_false()
    })
}

fn root(scene: &Scene<'_>, volume: &Object) -> Root {
    let status = volume.at("status");
    let is_faulted = status.get("robustness").str() == "faulted";
    let placing = unscheduled(volume);
    let bound = scene.having("PersistentVolumeClaim", "spec.volumeName", volume.name()).into_iter().next();
    let user = status.get("kubernetesStatus");
    let claim = bound.map_or_else(
        || ObjectRef::new("PersistentVolumeClaim", user.get("namespace").str(), user.get("pvcName").str()),
        |claim| claim.id.clone(),
    );
    let replicas = scene.having("Replica.longhorn.io", "spec.volumeName", volume.name()).into_iter();
    let failed = replicas
        .filter(|replica| replica.at("spec.failedAt").non_empty().is_some())
        .map(|replica| replica.at("spec.nodeID").str());
    let root =
        Root::new(CAUSE, if is_faulted || placing.is_some() { Confidence::Confirmed } else { Confidence::Likely })
            .on(&volume.id);
    let root = root
        .text("volume_name", volume.name())
        .text("state", status.get("state").str())
        .text("robustness", status.get("robustness").str());
    let root = root
        .flag("faulted", is_faulted)
        .object("claim", &claim)
        .list("failed_nodes", failed)
        .cite(status.get("robustness"))
        .cite(status.get("state"));
    let root = placing.iter().fold(root, |root, condition| {
        root.text("placement", condition.get("message").non_empty().unwrap_or(condition.get("reason").str()))
            .cite(condition.get("reason"))
    });
    root.touching((is_faulted && !claim.name.is_empty()).then(|| Hurt::new(Symptom::VolumeUnusable, &claim)))
}
