//! Joins a file error in a container's log to the mount that holds the path.

use super::volume::Volume;
use super::{filesystem, selinux, stale, subpath};
use crate::catalog::{Confidence, Stage};
use crate::diagnose::graph::Why;
use crate::diagnose::node;
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::{Clue, HOUR};
use crate::syntax::Field;
use itertools::Itertools;

pub fn is_file_error(clue: &Clue<'_>) -> bool {
    clue.stage() == Stage::ContainerRun && clue.hit.name() == "file"
}

/// The last absolute path in a line.
fn path_in(text: &str) -> Option<&str> {
    let words = text.split(|c: char| c.is_whitespace() || "'\"`‘’()[]<>,=\\".contains(c));
    words
        .map(|word| word.trim_end_matches([':', '.', ';']))
        .rfind(|word| word.starts_with('/') && word.len() > 1 && !word.starts_with("//"))
}

/// Folders that come with an image, and that hardly anyone mounts a persistent volume on.
fn is_of_the_image(path: &str) -> bool {
    ["/var/cache/", "/var/run/", "/run/", "/bin/", "/usr/bin/", "/usr/local/bin/", "/proc/", "/sys/"]
        .iter()
        .any(|folder| path.starts_with(folder))
}

pub fn why<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Why {
    let (scene, pod) = (patient.scene, patient.pod);
    let container = patient.container_in(clue);
    let path = path_in(clue.text);
    let volume_of = |mount: Field<'a>| Volume::named(scene, pod, mount.get("name").str());
    let mounts = container.spec("volumeMounts");
    let is_data =
        |mount: &Field<'a>| volume_of(*mount).is_persistent() && !mount.get("mountPath").str().contains("/secrets/");
    // A relative path is most likely in the one place that keeps data.
    let mount = path
        .map_or_else(|| mounts.items().filter(is_data).at_most_one().ok().flatten(), |path| container.mount_of(path));
    let volume = mount.map(volume_of);
    let is_unseen = mount.is_none() && !mounts.is_complete();
    let is_persistent = volume.as_ref().is_some_and(Volume::is_persistent);
    let root =
        patient.root_of(clue).maybe("path", path).maybe("mount", mount.and_then(|mount| mount.get("mountPath").text()));
    let root = root.cite(mount.map(|mount| mount.get("mountPath")));
    let described = |root| volume.iter().fold(root, |root, volume| volume.describe(root));
    match clue.hit.cause() {
        "storage/volume-permission" => {
            if let Some(denial) = selinux::denial_of(patient, Some(path.unwrap_or(""))) {
                return denial.cite(clue).into();
            }
            if let Some(alert) = patient.clues.iter().find(|other| other.hit.cause() == "storage/selinux-denied") {
                return patient.root_of(alert).cite(clue).into();
            }
            let user = [container.spec("securityContext.runAsUser"), pod.spec("securityContext.runAsUser")]
                .into_iter()
                .find(|user| user.exists());
            let root = root
                .maybe("user", user.and_then(Field::text))
                .text("fs_group", pod.spec("securityContext.fsGroup").str())
                .cite(user);
            let is_audited = scene.hosts_of(pod).iter().any(|host| host.selinux.is_some() || !host.denials.is_empty());
            let root = if is_audited { root } else { root.or_else(&["storage/selinux-denied"]) };
            let ignores_group = volume
                .as_ref()
                .is_some_and(|volume| ["hostPath", "nfs"].iter().any(|kind| volume.source(kind).exists()));
            let export = volume.as_ref().and_then(|volume| subpath::squashing_export(patient, volume));
            let root = described(
                root.flag("ignores_fs_group", ignores_group)
                    .maybe("export", export.map(|export| &export.path))
                    .cite(export.map(|export| export.loc)),
            );
            match is_persistent {
                true => root.into(),
                false if is_unseen && scene.is_excerpt && path.is_some_and(|path| !is_of_the_image(path)) => {
                    root.or_else(&["container/exits"]).into()
                }
                false => Why::default(),
            }
        }
        "container/read-only-root" => {
            let setting = container.spec("securityContext.readOnlyRootFilesystem");
            let is_declared = mount.is_some_and(|mount| mount.get("readOnly").is_true())
                || volume.as_ref().is_some_and(|volume| !volume.is_persistent());
            match volume.as_ref().filter(|volume| {
                is_persistent && !is_declared && !volume.spec.at("persistentVolumeClaim.readOnly").is_true()
            }) {
                Some(volume) => {
                    let root = root.recast("storage/filesystem-corrupt", Confidence::Likely).flag("by_remounted", true);
                    volume.blame(scene, root.or_else(&["container/read-only-root"])).into()
                }
                None if setting.is_true() || is_declared => {
                    root.cite(Some(setting).filter(|_| mount.is_none())).sure(Confidence::Confirmed).into()
                }
                None => match filesystem::errors(scene, scene.node_name(pod)).find(|error| scene.is_fresh(error, HOUR))
                {
                    Some(error) => filesystem::root(scene, &node::id(scene.node_name(pod)), error)
                        .about_pod(scene, pod)
                        .cite(clue)
                        .into(),
                    None => root.into(),
                },
            }
        }
        "storage/volume-full" => match volume.as_ref().filter(|_| is_persistent) {
            Some(volume) => {
                let local = [volume.source("local"), volume.source("hostPath")].map(|source| source.get("path").str());
                let disks = scene.hosts_of(pod).into_iter().flat_map(|host| &host.disks);
                let full = disks.filter(|disk| disk.percent >= 95).find(|disk| {
                    disk.point.contains(&format!("/{}", volume.name))
                        || local.contains(&disk.point.as_str())
                        || mount.is_some_and(|mount| mount.get("mountPath").str() == disk.point)
                });
                let size = volume.persistent.map(|volume| volume.at("spec.capacity.storage").str());
                let root = root
                    .maybe("size", size)
                    .cite(full.map(|disk| disk.loc))
                    .flag("inodes", full.is_some_and(|disk| disk.inodes));
                volume.blame(scene, if full.is_some() { root.sure(Confidence::Confirmed) } else { root }).into()
            }
            None if is_unseen || mounts.items().any(|mount| is_data(&mount)) && path.is_none() => root.into(),
            None => Why::default(),
        },
        "storage/subpath-type-mismatch" => match mount.filter(|mount| mount.get("mountPath").text() == path) {
            Some(mount) => subpath::with_keys(patient, mount, root).into(),
            None if is_unseen => Why::default().otherwise(root.or_else(&["container/exits"])),
            None => Why::default(),
        },
        "storage/stale-mount" => {
            stale::root(patient, &volume.unwrap_or_else(|| Volume::in_clue(patient, clue)), root).into()
        }
        _ => volume.filter(Volume::is_persistent).map_or_else(Why::default, |volume| volume.blame(scene, root).into()),
    }
}
