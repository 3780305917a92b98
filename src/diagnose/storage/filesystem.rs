//! Filesystem errors in a node's kernel log.

use super::deleted;
use super::kubelet_path::KubeletPath;
use crate::catalog::Stage;
use crate::cluster::ObjectRef;
use crate::diagnose::graph::{Hurt, Root};
use crate::diagnose::scene::{Clue, HOUR, Scene};
use crate::diagnose::{State, Symptom, node};
use itertools::Itertools;

const CAUSE: &str = "storage/filesystem-corrupt";

/// The latest first.
pub fn errors<'s, 'a>(scene: &'s Scene<'a>, node: &str) -> impl Iterator<Item = &'s Clue<'a>> + use<'s, 'a> {
    scene.clues(&node::id(node)).iter().rev().filter(|clue| clue.hit.cause() == CAUSE)
}

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let nodes: Vec<&ObjectRef> =
        scene.clues_to(Stage::Node).filter(|(_, clue)| clue.hit.cause() == CAUSE).map(|(id, _)| id).dedup().collect();
    let is_accounted_for = |node: &str| {
        let mut deletions = scene.cluster.live("PersistentVolume").filter_map(|volume| deleted::fault(scene, volume));
        deletions.any(|root| {
            root.args.contains_key("kernel_errors")
                && root.args.get("node") == Some(&crate::diagnose::Arg::Text(node.into()))
        })
    };
    let of_node = |id: &ObjectRef| {
        errors(scene, &id.name)
            .unique_by(|clue| clue.get("device"))
            .map(|clue| root(scene, id, clue))
            .collect::<Vec<_>>()
    };
    nodes.into_iter().filter(|id| !is_accounted_for(&id.name)).flat_map(of_node).collect()
}

pub fn root(scene: &Scene<'_>, node: &ObjectRef, clue: &Clue<'_>) -> Root {
    let device = clue.get("device");
    let mounts = scene.cluster.host(&node.name).into_iter().flat_map(|host| &host.mounts);
    let (mount, path) = mounts
        .filter(|mount| mount.source.ends_with(&format!("/{device}")))
        .find_map(|m| Some((m, KubeletPath::find(&m.point)?)))
        .unzip();
    let volume = path.and_then(|path| scene.cluster.get("PersistentVolume", "", path.volume));
    let user = path
        .and_then(|path| scene.pods.all().iter().find(|pod| pod.node == node.name && pod.uid() == Some(path.uid)))
        .filter(|_| volume.is_some());
    let root = Root::of_clue(clue).text("node", &node.name).on(node);
    let root = volume.iter().fold(root, |root, volume| {
        root.on(&volume.id).text("volume_name", volume.name()).cite(mount.map(|mount| mount.loc))
    });
    let root = root.touching(user.map(|pod| Hurt::new(Symptom::PodAtRisk, &pod.id)));
    if scene.is_fresh(clue, HOUR) { root } else { Root { ended: clue.time, ..root.state(State::Resolved) } }
}
