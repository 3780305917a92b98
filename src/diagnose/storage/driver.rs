//! Whether a storage driver is there, and where.

use crate::catalog::Confidence;
use crate::cluster::{Form, Lookup, ObjectRef, Pod};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::pod::{self, Patient};
use crate::diagnose::scene::{Clue, Scene};

pub const NOT_INSTALLED: &str = "storage/csi-driver-not-installed";
pub const NOT_ON_NODE: &str = "storage/csi-driver-not-on-node";

/// Parts of a driver's name that every driver shares.
const COMMON_WORDS: [&str; 16] = [
    "csi",
    "k8s",
    "io",
    "com",
    "org",
    "net",
    "storage",
    "driver",
    "kubernetes",
    "sigs",
    "cluster",
    "local",
    "corp",
    "example",
    "x",
    "provisioner",
];

/// Pods that carry the driver's most telling word in their names, and look like storage plugins.
fn pods<'s, 'a>(scene: &'s Scene<'a>, driver: &str) -> Vec<&'s Pod<'a>> {
    let last = driver.rsplit('/').next().unwrap_or(driver);
    let labels = last.split('.').filter(|label| !COMMON_WORDS.contains(label));
    let word = labels
        .flat_map(|label| if label == "local-path" { vec![label] } else { label.split('-').collect() })
        .find(|word| !COMMON_WORDS.contains(word));
    let is_plugin = |name: &str| ["csi", "provisioner"].iter().any(|part| name.contains(part));
    let is_its = |pod: &&Pod<'a>| {
        word.is_some_and(|word| pod.name().contains(word)) && is_plugin(pod.name()) && !pod.has_ended()
    };
    scene.pods_once(("driver", word), || scene.pods.all().iter().filter(is_its))
}

/// The nodes on which it is known to have registered.
fn registrations<'a>(scene: &Scene<'a>, driver: &str) -> Vec<&'a str> {
    let listed = scene
        .cluster
        .live("CSINode")
        .filter(|csi| csi.at("spec.drivers").find("name", driver).exists())
        .map(|csi| csi.name());
    let quoted = format!("\"{driver}\"");
    let annotated = scene
        .nodes
        .iter()
        .filter(|node| node.object.annotation("csi.volume.kubernetes.io/nodeid").str().contains(&quoted));
    itertools::Itertools::unique(listed.chain(annotated.map(|node| node.name()))).collect()
}

/// `None` when the input does not say.
fn is_installed(scene: &Scene<'_>, driver: &str) -> Option<bool> {
    let is_listed = match scene.cluster.lookup("CSIDriver", "", driver) {
        Lookup::Present(_) => return Some(true),
        lookup => matches!(lookup, Lookup::Absent(_)),
    };
    if !registrations(scene, driver).is_empty() || !pods(scene, driver).is_empty() {
        return Some(true);
    }
    // A registered driver annotates its node, but describe text may cut the annotation short.
    let nodes_say = scene.cluster.listing("Node", "").is_some()
        && scene
            .nodes
            .iter()
            .all(|node| node.object.form == Form::Whole || node.object.at("metadata.annotations").is_complete());
    (is_listed || nodes_say || scene.cluster.listing("Pod", "kube-system").is_some()).then_some(false)
}

/// Names and annotations are only hints, where the drivers themselves were not listed.
fn confidence(scene: &Scene<'_>) -> Confidence {
    let is_listed = ["CSIDriver", "CSINode"].iter().any(|kind| scene.cluster.listing(kind, "").is_some());
    if is_listed { Confidence::Confirmed } else { Confidence::Likely }
}

pub fn why_not_provisioned(scene: &Scene<'_>, provisioner: &str, waiting: Option<&Clue<'_>>, is_new: bool) -> Why {
    let own = pods(scene, provisioner);
    let is_controller = |pod: &&&Pod<'_>| pod.owner.as_ref().is_none_or(|owner| owner.kind != "DaemonSet");
    let ill: Vec<_> = own
        .iter()
        .filter(is_controller)
        .filter_map(|pod| pod::hurt(scene, pod))
        .filter(|hurt| !hurt.is_slight)
        .collect();
    let is_csi = provisioner.contains("csi");
    let root = Root::new("storage/provisioner-unavailable", Confidence::Likely)
        .text("driver", provisioner)
        .cite(waiting)
        .since(waiting.and_then(|clue| clue.since));
    let root = match is_installed(scene, provisioner) {
        Some(false) if is_csi => root.flag("missing", true).or_else(&[NOT_INSTALLED]).sure(confidence(scene)),
        _ if is_new && ill.is_empty() && waiting.is_none_or(|clue| clue.count < 5) => return Why::default(),
        _ if own.iter().filter(is_controller).any(|pod| pod.is_serving()) => {
            root.sure(Confidence::Possible).or_else(&["storage/provisioning-failed"])
        }
        _ if waiting.is_none() => {
            root.sure(Confidence::Possible).or_else(&["storage/provisioning-failed", NOT_INSTALLED])
        }
        _ => root.or_else(&[NOT_INSTALLED, "storage/provisioning-failed"]).lacking(scene.unlisted("CSIDriver", "")),
    };
    Why::because(ill).or_root(root)
}

/// A volume's driver has not registered on a node, which is empty when it is not known. `is_seen` when it has on
/// another. Where the input does not show whether it is installed, the cause of `root` stands.
pub fn why_unregistered(patient: &Patient<'_, '_>, driver: &str, node: &str, root: Root, is_seen: bool) -> Why {
    let scene = patient.scene;
    let own = pods(scene, driver);
    let root = root.text("driver", driver).text("node", node);
    let on_node = own.iter().filter(|pod| !node.is_empty() && pod.node == node);
    let ill: Vec<_> = on_node.filter(|pod| pod.id != patient.pod.id).filter_map(|pod| pod::hurt(scene, pod)).collect();
    let root = match is_seen.then_some(true).or_else(|| is_installed(scene, driver)) {
        Some(false) => root
            .recast(NOT_INSTALLED, confidence(scene))
            .or_else(&[NOT_ON_NODE])
            .shared_by(&ObjectRef::new("CSIDriver", "", driver)),
        Some(true) => {
            let plugin = own.iter().find_map(|pod| pod.owner.clone().filter(|owner| owner.kind == "DaemonSet"));
            let taints = scene.node(node).into_iter().flat_map(|node| &node.taints);
            let root = taints
                .clone()
                .fold(root, |root, taint| root.cite(taint.field.get("key")))
                .list("taints", taints)
                .list("registered", registrations(scene, driver));
            let root = plugin
                .iter()
                .fold(root.recast(NOT_ON_NODE, confidence(scene)), |root, plugin| root.object("plugin", plugin));
            root.shared_by(&ObjectRef::new("Node", "", node))
        }
        None => root
            .sure(Confidence::Likely)
            .or_else(&[NOT_INSTALLED, NOT_ON_NODE])
            .lacking(scene.unlisted("CSIDriver", "")),
    };
    Why::because(ill).or_root(root)
}
