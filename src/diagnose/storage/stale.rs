//! Dead and left-over mounts, from a node's mount table and path errors.

use super::kubelet_path::KubeletPath;
use super::volume::Volume;
use crate::catalog::Confidence;
use crate::cluster::{Mount, PathError};
use crate::diagnose::graph::Root;
use crate::diagnose::pod::Patient;

const DEAD: [&str; 4] = ["stale", "not connected", "host is down", "input/output error"];

/// An error from `df` or `ls` on a path of this volume.
pub fn dead_path<'a>(patient: &Patient<'_, 'a>, volume: &Volume<'a>) -> Option<&'a PathError> {
    let is_its = |path: KubeletPath<'_>| {
        path.volume == volume.name || Some(path.uid) == patient.pod.uid() && volume.persistent.is_none()
    };
    let errors = patient.scene.hosts_of(patient.pod).into_iter().flat_map(|host| &host.path_errors);
    errors
        .filter(|error| DEAD.iter().any(|word| error.error.to_lowercase().contains(word)))
        .find(|error| KubeletPath::find(&error.path).is_some_and(is_its))
}

/// A mount of this volume under the UID of a pod that is known not to run.
pub fn left_over<'a>(patient: &Patient<'_, 'a>, volume: &Volume<'a>) -> Option<(&'a Mount, &'a str)> {
    let (scene, pod) = (patient.scene, patient.pod);
    let own = pod.uid()?;
    let is_listed = scene.cluster.listing("Pod", pod.namespace()).is_some() && pod.is_whole();
    let is_live = |uid: &str| scene.pods.in_namespace(pod.namespace()).iter().any(|other| other.uid() == Some(uid));
    let mounts: Vec<_> = scene
        .hosts_of(pod)
        .into_iter()
        .flat_map(|host| &host.mounts)
        .filter_map(|mount| Some((mount, KubeletPath::find(&mount.point)?)))
        .collect();
    // Other pods use such names as `data` too, so only a PersistentVolume's name tells.
    let is_unique =
        |name: &str| volume.persistent.is_some_and(|volume| volume.name() == name) || name.starts_with("pvc-");
    let is_ours = |name: &str| {
        is_unique(name)
            && (name == volume.name || mounts.iter().any(|(_, path)| path.uid == own && path.volume == name))
    };
    let is_orphan =
        |path: &KubeletPath<'_>| (is_listed || scene.is_excerpt) && !is_live(path.uid) && is_ours(path.volume);
    mounts.iter().find(|(_, path)| is_orphan(path)).map(|(mount, path)| (*mount, path.uid))
}

pub fn root<'a>(patient: &Patient<'_, 'a>, volume: &Volume<'a>, root: Root) -> Root {
    let (dead, left_over) = (dead_path(patient, volume), left_over(patient, volume));
    let confidence = if dead.is_some() { Confidence::Confirmed } else { root.confidence };
    let root = root
        .recast("storage/stale-mount", confidence)
        .cite(dead.map(|error| error.loc))
        .cite(left_over.map(|(mount, _)| mount.loc));
    let root = dead.iter().fold(root, |root, error| root.text("error", &error.error).text("path", &error.path));
    let root = left_over.iter().fold(root, |root, (mount, uid)| root.text("old_uid", uid).text("path", &mount.point));
    volume.blame(patient.scene, root)
}
