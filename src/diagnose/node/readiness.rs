//! Tells a stopped kubelet from a stopped runtime, a missing network plugin and an expired certificate.

use super::id;
use crate::catalog::{Confidence, Stage};
use crate::cluster::{Node, ObjectRef, Unit};
use crate::diagnose::control_plane::{self, component::Component};
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::scene::{Clue, MINUTE, Origin, Scene};
use crate::diagnose::{Evidence, Missing, Symptom, pod};
use crate::syntax::Field;

pub const KUBELET_DOWN: &str = "node/kubelet-down";
pub const RUNTIME_DOWN: &str = "node/runtime-down";
pub const NO_NETWORK: &str = "node/network-plugin-not-ready";

const KUBELETS: [&str; 6] =
    ["kubelet", "k3s", "k3s-agent", "rke2-server", "rke2-agent", "snap.microk8s.daemon-kubelite"];
const RUNTIMES: [&str; 5] = ["containerd", "crio", "cri-docker", "docker", "snap.microk8s.daemon-containerd"];

/// Beyond this many, nodes that fail alike are one incident.
const MOST_SEPARATE_NODES: usize = 3;

pub fn is_silent(node: &Node<'_>) -> bool {
    node.object.condition("Ready").get("status").str() == "Unknown"
}

pub fn not_ready(scene: &Scene<'_>, node: &Node<'_>) -> Option<Hurt> {
    hurt(scene, &node.object.id)
}

/// A unit of this kind that should run and does not, when none of its kind runs.
fn stopped<'a>(scene: &Scene<'a>, node: &str, names: &[&str]) -> Option<&'a Unit> {
    let units = || {
        scene
            .cluster
            .host(node)
            .into_iter()
            .flat_map(|host| &host.units)
            .filter(|unit| names.contains(&unit.name.as_str()))
    };
    let is_stopped = |unit: &&Unit| {
        unit.state == "failed"
            || unit.detail == "auto-restart"
            || (unit.state == "inactive" && (unit.enabled || scene.is_excerpt))
    };
    units().rfind(is_stopped).filter(|stopped| {
        !units().any(|unit| unit.state == "active" && (unit.name != stopped.name || unit.loc > stopped.loc))
    })
}

/// What the node's events and logs say of it lately, the heaviest first.
fn clues<'s, 'a>(scene: &'s Scene<'a>, node: &ObjectRef) -> Vec<&'s Clue<'a>> {
    let is_current = |clue: &&Clue<'a>| {
        clue.stage() == Stage::Node
            && [KUBELET_DOWN, RUNTIME_DOWN, NO_NETWORK].contains(&clue.hit.cause())
            && scene.is_fresh(clue, 5 * MINUTE)
    };
    let mut clues: Vec<_> = scene.clues(node).iter().rev().filter(is_current).collect();
    clues.sort_by_key(|clue| -clue.weight());
    clues
}

pub fn hurt(scene: &Scene<'_>, id: &ObjectRef) -> Option<Hurt> {
    let node = scene.node(&id.name);
    let ready = node.map_or(Field::unknown(), |node| node.object.condition("Ready"));
    let hurt = Hurt::new(Symptom::NodeNotReady, id);
    let unit = stopped(scene, &id.name, &KUBELETS)
        .or_else(|| stopped(scene, &id.name, &RUNTIMES).filter(|_| node.is_none() || scene.is_excerpt));
    let no_network =
        node.map(|node| node.object.condition("NetworkUnavailable").get("status")).filter(|status| status.is_true());
    match node.and_then(Node::is_ready) {
        Some(false) => {
            let is_joining = scene.is_within(node?.object.at("metadata.creationTimestamp").when(), MINUTE);
            Some(hurt.status("NotReady").cite(ready.get("message")).cite(ready.get("status")).slight(is_joining))
        }
        // The API takes most of a minute to notice.
        _ if unit.is_some() => Some(hurt.cite(unit.map(|unit| unit.loc))),
        Some(true) => no_network.map(|status| hurt.status("NetworkUnavailable").cite(status)),
        None if scene.is_absent(id) && !id.name.is_empty() => None,
        None => {
            let is_lasting =
                |clue: &&Clue<'_>| scene.is_excerpt || clue.origin != Origin::NodeLog || clue.lines_from_end < 20;
            clues(scene, id).into_iter().find(is_lasting).map(|clue| hurt.cite(clue))
        }
    }
}

pub fn ill_network_pods(scene: &Scene<'_>, node: &str) -> Vec<Hurt> {
    let is_network = |pod: &&crate::cluster::Pod<'_>| Component::of(pod) == Some(Component::Network);
    let all = scene.pods_once("network suspects", || scene.suspects().filter(is_network));
    let there = all.into_iter().filter(|pod| node.is_empty() || pod.node.is_empty() || pod.node == node);
    there.filter_map(|pod| pod::hurt(scene, pod)).collect()
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let name = hurt.object.name.as_str();
    let node = scene.node(name);
    let ready = node.map_or(Field::unknown(), |node| node.object.condition("Ready"));
    let told = scene.read(ready.get("message")).into_iter().find(|clue| clue.stage() == Stage::Node);
    // A command's output in a paste seldom names its machine.
    let anonymous = if scene.is_excerpt && !name.is_empty() { clues(scene, &id("")) } else { Vec::new() };
    let logged = [clues(scene, &hurt.object), anonymous].concat();
    let unit =
        |names: &[&str]| stopped(scene, name, names).or_else(|| stopped(scene, "", names).filter(|_| scene.is_excerpt));
    let (kubelet, runtime) = (unit(&KUBELETS), unit(&RUNTIMES));
    let is_silent = node.is_some_and(is_silent);
    if (is_silent || told.is_none())
        && let Some(root) = control_plane::certificate::of_silent_node(scene, &hurt.object)
    {
        return root.into();
    }
    let by_unit = |id: &str, unit: &Unit| {
        let root = Root::new(id, Confidence::Confirmed).text("unit", &unit.name).text("unit_state", &unit.state);
        root.cite(Evidence { loc: unit.loc, time: unit.since }).since(unit.since)
    };
    let about = |id: &str| logged.iter().copied().find(|clue| clue.hit.cause() == id && clue.weight() >= 0);
    let root = match (runtime, kubelet, &told) {
        (Some(runtime), ..) => by_unit(RUNTIME_DOWN, runtime).cite(about(RUNTIME_DOWN)),
        // A kubelet without its runtime exits.
        _ if (is_silent || kubelet.is_some()) && about(RUNTIME_DOWN).is_some() => about(RUNTIME_DOWN)
            .map_or(Root::new(RUNTIME_DOWN, Confidence::Likely), Root::of_clue)
            .sure(Confidence::Likely)
            .or_else(&[KUBELET_DOWN]),
        (_, Some(kubelet), _) => {
            about(KUBELET_DOWN).iter().fold(by_unit(KUBELET_DOWN, kubelet), |root, clue| root.quoting(clue))
        }
        (_, _, Some(told)) => about(told.hit.cause()).iter().fold(Root::of_clue(told), |root, clue| root.quoting(clue)),
        _ if is_silent => Root::new(KUBELET_DOWN, Confidence::Likely),
        _ if hurt.status == "NetworkUnavailable" => Root::new(NO_NETWORK, Confidence::Likely),
        _ => match logged.first() {
            Some(clue) => Root::of_clue(clue),
            None if !ill_network_pods(scene, name).is_empty() => Root::new(NO_NETWORK, Confidence::Possible),
            None => Root::new(KUBELET_DOWN, Confidence::Possible).flag("unexplained", true).or_else(&[
                NO_NETWORK,
                RUNTIME_DOWN,
                "control-plane/certificate-expired",
            ]),
        },
    };
    if hurt.is_slight && root.id == NO_NETWORK {
        return Why::default();
    }
    let root = root
        .text("node", name)
        .on(&hurt.object)
        .cite(hurt.evidence.first().copied())
        .since(ready.get("lastTransitionTime").when());
    let root = root.lacking(scene.cluster.host(name).is_none().then(|| Missing::NodeEvidence { node: name.into() }));
    let ill: Vec<&str> =
        scene.nodes.iter().filter(|node| node.is_ready() == Some(false)).map(Node::name).take(200).collect();
    let is_common = root.id == NO_NETWORK || ill.len() > MOST_SEPARATE_NODES;
    let root = if is_common && ill.len() > 1 { root.key("").list("nodes", &ill) } else { root };
    // A nameless node's output belongs to the one that the input shows to be ill.
    let root = if name.is_empty() && ill.len() == 1 { root.on(&id(ill[0])) } else { root };
    match root.id.as_str() {
        NO_NETWORK => Why::because(ill_network_pods(scene, name)).or_root(root),
        KUBELET_DOWN if kubelet.is_none() => Why::because(control_plane::outage(scene)).or_root(root),
        _ => root.into(),
    }
}
