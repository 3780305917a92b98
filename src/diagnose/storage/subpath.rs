//! Tells apart the faults behind the kubelet's subPath errors, which hide their reason.

use super::kubelet_path::KubeletPath;
use super::volume::Volume;
use super::{longhorn, selinux, stale};
use crate::catalog::Confidence;
use crate::cluster::{Export, is_within};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::near;
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::Clue;
use crate::syntax::Field;

const NOT_CREATABLE: &str = "storage/subpath-not-creatable";
const STALE: &str = "storage/stale-mount";
const WRONG_TYPE: &str = "storage/subpath-type-mismatch";

pub fn why_not_prepared<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Why {
    let scene = patient.scene;
    let is_logged =
        |other: &&Clue<'a>| matches!(other.hit.name(), "errno") && [NOT_CREATABLE, STALE].contains(&other.hit.cause());
    let logged = patient.clues.iter().filter(is_logged).min_by_key(|other| -other.weight());
    let told = patient
        .clues
        .iter()
        .find(|other| other.hit.get("volume_name").is_some() && other.hit.cause() == NOT_CREATABLE)
        .unwrap_or(clue);
    let mounts = patient.container_in(told).spec("volumeMounts");
    let mount = mounts
        .items()
        .find(|mount| mount.get("name").str() == told.get("volume_name") && has_sub_path(*mount))
        .unwrap_or(Field::unknown());
    let mut volume = Volume::in_clue(patient, told);
    if let Some(path) = logged.and_then(|logged| KubeletPath::find(logged.text)).filter(|_| volume.persistent.is_none())
    {
        volume.name = path.volume.into();
    }
    let root = patient.root_of(told).text("sub_path", sub_path(mount)).cite(logged).cite(mount.get("subPath"));
    let root = logged
        .iter()
        .fold(root, |root, logged| root.text("error", logged.get("error")).text("path", logged.get("path")));
    if logged.is_some_and(|logged| logged.hit.cause() == STALE) || stale::dead_path(patient, &volume).is_some() {
        return stale::root(patient, &volume, root.sure(Confidence::Confirmed)).into();
    }
    if let Some(deeper) =
        longhorn::unhealthy(scene, &volume.name).or_else(|| selinux::kubelet_denial(patient, &volume, sub_path(mount)))
    {
        return deeper.about_pod(scene, patient.pod).cite(told).into();
    }
    let export = squashing_export(patient, &volume);
    let is_its = |mount: &&crate::cluster::Mount| {
        KubeletPath::find(&mount.point).is_some_and(|path| {
            (path.volume == volume.name || (scene.is_excerpt && !volume.spec.exists())) && path.sub_path.is_none()
        })
    };
    let is_read_only = |options: &str| options.split(',').any(|option| option == "ro");
    let on_node = scene.hosts_of(patient.pod).into_iter().flat_map(|host| &host.mounts).find(is_its);
    let read_only = on_node.filter(|mount| is_read_only(&mount.options) || is_read_only(&mount.super_options));
    let root = export
        .iter()
        .fold(root, |root, export| root.text("export", &export.path).text("clients", &export.clients).cite(export.loc));
    let root = root
        .flag("nfs", volume.source("nfs").exists() || on_node.is_some_and(|mount| mount.fs_type.starts_with("nfs")));
    let root = root.flag("read_only", read_only.is_some()).cite(read_only.map(|mount| mount.loc));
    let root = match logged {
        Some(_) => root.recast(NOT_CREATABLE, Confidence::Confirmed),
        None if export.is_some() || read_only.is_some() => {
            root.recast(NOT_CREATABLE, Confidence::Likely).or_else(&[STALE])
        }
        None if stale::left_over(patient, &volume).is_some() => {
            return stale::root(patient, &volume, root.sure(Confidence::Likely)).or_else(&[NOT_CREATABLE]).into();
        }
        None => return Why::from(volume.describe(root)).lacking(patient.missing_node_evidence()),
    };
    volume.describe(root).into()
}

fn sub_path<'a>(mount: Field<'a>) -> &'a str {
    mount.get("subPath").non_empty().unwrap_or(mount.get("subPathExpr").str())
}

fn has_sub_path(mount: Field<'_>) -> bool {
    !sub_path(mount).is_empty()
}

/// The volume's NFS export, if it maps root to nobody. That is the default.
pub fn squashing_export<'a>(patient: &Patient<'_, 'a>, volume: &Volume<'a>) -> Option<&'a Export> {
    let path = volume.source("nfs").get("path").text();
    let exports = patient.scene.cluster.hosts.iter().flat_map(|host| &host.exports);
    let mut own = exports.filter(|export| path.is_none_or(|path| is_within(path, &export.path)));
    own.find(|export| export.clients.contains('(') && !export.clients.contains("no_root_squash"))
}

/// The runtime refuses to mount a file on a directory, or the reverse.
pub fn wrong_type<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Root {
    let container = patient.container_in(clue);
    let indexed = KubeletPath::find(clue.text)
        .and_then(|path| path.sub_path)
        .and_then(|(_, index)| container.spec("volumeMounts").items().nth(index));
    let mount = container.mount_of(clue.get("path")).or(indexed).unwrap_or(Field::unknown());
    with_keys(patient, mount, patient.root_of(clue))
}

/// A subPath that names no key of its ConfigMap or Secret becomes an empty directory.
pub fn with_keys<'a>(patient: &Patient<'_, 'a>, mount: Field<'a>, root: Root) -> Root {
    let volume = Volume::named(patient.scene, patient.pod, mount.get("name").str());
    let wanted = sub_path(mount);
    let root = root
        .recast(WRONG_TYPE, Confidence::Confirmed)
        .text("sub_path", wanted)
        .text("path", mount.get("mountPath").str())
        .cite(mount.get("subPath"));
    let Some(store) = volume.store(patient.pod.namespace()) else { return volume.describe(root) };
    let data = patient.scene.cluster.object(&store).map_or(Field::unknown(), |store| store.at("data"));
    let items = ["configMap", "secret"].into_iter().flat_map(|kind| volume.spec.get(kind).get("items").items());
    let mut keys: Vec<&str> = items.map(|item| item.get("path").str()).collect();
    if keys.is_empty() {
        keys.extend(data.entries().map(|(key, _)| key));
    }
    let is_missing = !keys.is_empty() && !wanted.is_empty() && !keys.iter().any(|key| is_within(key, wanted));
    let near = near::nearest(wanted, keys.iter().copied()).filter(|_| is_missing);
    let shown = data.get(near.or(keys.first().copied()).unwrap_or(""));
    let root = root.object("store", &store).flag("is_key", keys.contains(&wanted)).maybe("near", near);
    if is_missing { root.list("keys", keys).cite(Some(shown).filter(|_| store.kind == "ConfigMap")) } else { root }
}
