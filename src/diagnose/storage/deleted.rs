//! Volumes that were deleted under pods that still use them.

use super::{filesystem, longhorn};
use crate::catalog::Confidence;
use crate::cluster::{Lookup, Object, ObjectRef};
use crate::diagnose::graph::{Hurt, Root};
use crate::diagnose::scene::Scene;
use crate::diagnose::{State, Symptom};

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    scene.cluster.live("PersistentVolume").filter_map(|volume| fault(scene, volume)).collect()
}

pub fn fault(scene: &Scene<'_>, volume: &Object) -> Option<Root> {
    let cluster = scene.cluster;
    let reference = volume.at("spec.claimRef");
    let is_backing_gone = volume.at("spec.csi.driver").str() == "driver.longhorn.io"
        && matches!(
            cluster.lookup(longhorn::KIND, "longhorn-system", volume.at("spec.csi.volumeHandle").str()),
            Lookup::Absent(_)
        );
    if volume.at("status.phase").str() != "Bound" && !volume.is_being_deleted()
        || !(is_backing_gone || volume.is_being_deleted())
    {
        return None;
    }
    let claim = ObjectRef::new("PersistentVolumeClaim", reference.get("namespace").str(), reference.get("name").str());
    let users: Vec<_> = scene.users(&claim).into_iter().filter(|pod| !pod.has_ended() && !pod.deleting).collect();
    let first = users.first()?;
    let deleted = volume.at("metadata.deletionTimestamp");
    let kernel = filesystem::errors(scene, first.node).next().filter(|_| is_backing_gone);
    let root = Root::new(
        "storage/volume-deleted-in-use",
        if is_backing_gone { Confidence::Confirmed } else { Confidence::Likely },
    );
    let root = root
        .about_pod(scene, first)
        .on(&volume.id)
        .object("volume", &volume.id)
        .object("claim", &claim)
        .flag("gone", is_backing_gone);
    let root = root.text("reclaim", volume.at("spec.persistentVolumeReclaimPolicy").str()).since(deleted.when());
    let root = root
        .cite(deleted)
        .cite(volume.at("spec.csi.volumeHandle"))
        .cite(kernel)
        .flag("kernel_errors", kernel.is_some());
    // Until its last user ends, a finalizer keeps the storage itself.
    let root = if is_backing_gone {
        root.touching([Hurt::new(Symptom::VolumeUnusable, &claim)])
    } else {
        root.state(State::Latent)
    };
    Some(root.touching(users.iter().map(|pod| Hurt::new(Symptom::PodAtRisk, &pod.id))))
}
