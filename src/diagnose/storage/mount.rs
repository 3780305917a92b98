//! Why a volume does not attach or mount.

use super::volume::Volume;
use super::{driver, longhorn, stale, subpath};
use crate::cluster::{ObjectRef, is_within};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::node;
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::Clue;

pub fn why<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Why {
    let scene = patient.scene;
    let volume = Volume::in_clue(patient, clue);
    let root = volume.describe(patient.root_of(clue));
    let node = clue.hit.get("node").unwrap_or(patient.node_name());
    match clue.hit.cause().trim_start_matches("storage/") {
        "subpath-not-creatable" => subpath::why_not_prepared(patient, clue),
        "subpath-type-mismatch" => subpath::wrong_type(patient, clue).into(),
        "stale-mount" => stale::root(patient, &volume, root).into(),
        "csi-driver-not-on-node" | "csi-driver-not-installed" => {
            driver::why_unregistered(patient, clue.get("driver"), node, root, false)
        }
        "multi-attach" => why_held(patient, &volume, clue, root),
        "hostpath-missing" => {
            root.cite(volume.source("hostPath").get("path")).cite(volume.source("local").get("path")).into()
        }
        "mount-helper-missing" => {
            let clients = [("iscsi", "iSCSI"), ("-t cifs", "SMB"), ("nfs", "NFS")];
            let client = clients.into_iter().find(|(word, _)| clue.text.contains(word)).map(|(_, client)| client);
            root.maybe("client", client).shared_by(&node::id(node)).into()
        }
        "nfs-mount-refused" => volume.blame(scene, with_exports(patient, &volume, clue, root)).into(),
        "attach-failed" | "longhorn-volume-unhealthy" => {
            let is_driver_missing = clue.hit.name() == "no-attacher" && !clue.get("driver").is_empty();
            let by_driver = || {
                driver::why_unregistered(patient, clue.get("driver"), node, root.clone(), false)
                    .roots
                    .into_iter()
                    .find(|root| root.id == driver::NOT_INSTALLED)
            };
            let deeper =
                longhorn::unhealthy(scene, &volume.name).map(|root| root.about_pod(scene, patient.pod).cite(clue));
            deeper.or_else(|| is_driver_missing.then(by_driver)?).unwrap_or_else(|| volume.blame(scene, root)).into()
        }
        _ => volume.blame(scene, root).into(),
    }
}

/// What the state of the pod's volumes shows when no message does.
pub fn why_by_state(patient: &Patient<'_, '_>) -> Option<Why> {
    let scene = patient.scene;
    let mut names: Vec<String> =
        Volume::all(scene, patient.pod).into_iter().filter(Volume::is_persistent).map(|volume| volume.name).collect();
    if names.is_empty() {
        let is_its = |claim: &&crate::cluster::Object| claim.name().ends_with(&format!("-{}", patient.pod.name()));
        let claims = scene.cluster.in_namespace("PersistentVolumeClaim", patient.pod.namespace()).filter(is_its);
        names.extend(claims.map(|claim| claim.at("spec.volumeName").str().to_owned()));
    }
    names.iter().find_map(|name| longhorn::unhealthy(scene, name)).map(|root| root.about_pod(scene, patient.pod).into())
}

/// A volume stays attached to a node that has died, so that node is the deeper cause.
fn why_held<'a>(patient: &Patient<'_, 'a>, volume: &Volume<'a>, clue: &Clue<'a>, root: Root) -> Why {
    let scene = patient.scene;
    let named = clue.get("holder").split([',', ' ']).next().unwrap_or("");
    let holder = scene.pods.get(&ObjectRef::new("Pod", patient.pod.namespace(), named)).filter(|_| !named.is_empty());
    let mut attachments =
        scene.having("VolumeAttachment", "spec.source.persistentVolumeName", &volume.name).into_iter();
    let attached = attachments.find(|a| a.at("spec.nodeName").str() != patient.pod.node).map(|a| a.at("spec.nodeName"));
    let other_node = holder.map(|holder| holder.node).or(attached.map(|field| field.str())).unwrap_or("");
    let is_rollout = holder.is_some_and(|holder| {
        scene.workload_of(holder).is_some() && scene.workload_of(holder) == scene.workload_of(patient.pod)
    });
    let root =
        volume.blame(scene, root.text("other_node", other_node).flag("same_workload", is_rollout).cite(attached));
    let dead =
        scene.node(other_node).filter(|node| node::is_silent(node)).and_then(|node| node::not_ready(scene, node));
    Why::because(dead).proved_by(clue).or_root(root)
}

fn with_exports<'a>(patient: &Patient<'_, 'a>, volume: &Volume<'a>, clue: &Clue<'a>, root: Root) -> Root {
    let is_share = |word: &&str| word.contains(":/") && !word.contains("://") && !word.starts_with('/');
    let in_message = clue.text.split_whitespace().rfind(is_share).map(|word| word.trim_end_matches([',', '.', '"']));
    let nfs = volume.source("nfs");
    let share = in_message
        .map(String::from)
        .or_else(|| Some(format!("{}:{}", nfs.get("server").text()?, nfs.get("path").str())))
        .unwrap_or_default();
    let (server, path) = share.rsplit_once(':').unwrap_or_default();
    let exports: Vec<_> = patient.scene.cluster.hosts.iter().flat_map(|host| &host.exports).collect();
    let covering = exports.iter().find(|export| is_within(path, &export.path));
    let root = root.text("share", &share).text("server", server).cite(nfs.get("path"));
    match covering {
        Some(export) => root.text("clients", &export.clients).cite(export.loc),
        None => root
            .list("exports", exports.iter().map(|export| &export.path))
            .cite(exports.first().map(|export| export.loc)),
    }
}
