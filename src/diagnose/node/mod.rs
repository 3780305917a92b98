//! Why a node is not ready, and what that does to its pods.

pub mod pressure;
pub mod proxy;
mod readiness;
pub mod restart;

pub use readiness::{is_silent, not_ready};

use super::graph::{Hurt, Proof, Root, Why};
use super::pod::Patient;
use super::scene::{Clue, Scene};
use super::{Missing, Symptom};
use crate::catalog::{Confidence, Stage};
use crate::cluster::ObjectRef;
use itertools::Itertools;

const NOT_READY: &str = "node.kubernetes.io/not-ready";
const UNREACHABLE: &str = "node.kubernetes.io/unreachable";

/// Taints that a component sets until a node's network works.
const NETWORK_TAINTS: [&str; 2] = ["node.kubernetes.io/network-unavailable", "node.cilium.io/agent-not-ready"];

pub fn id(name: &str) -> ObjectRef {
    ObjectRef::new("Node", "", name)
}

/// A taint that a controller sets for a node's condition, and nobody chose.
pub fn is_health_taint(key: &str) -> bool {
    [NOT_READY, UNREACHABLE].contains(&key) || NETWORK_TAINTS.contains(&key) || pressure::of_taint(key).is_some()
}

pub fn taint_of_cause(cause: &str) -> &'static str {
    pressure::taint_of_cause(cause).unwrap_or(if cause == readiness::NO_NETWORK {
        NETWORK_TAINTS[0]
    } else {
        NOT_READY
    })
}

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let spoken_of = scene
        .clues_to(Stage::Node)
        .map(|(id, _)| id.clone())
        .chain(scene.cluster.hosts.iter().map(|host| id(&host.name)));
    let ids =
        scene.nodes.iter().map(|node| node.object.id.clone()).chain(spoken_of.filter(|id| id.kind == "Node")).unique();
    ids.flat_map(|id| [readiness::hurt(scene, &id), pressure::hurt(scene, &id)]).flatten().collect()
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    if hurt.symptom == Symptom::NodeUnderPressure {
        pressure::why(scene, &hurt.object)
    } else {
        readiness::why(scene, hurt)
    }
}

/// Why a node has a health taint. `node` is empty when only the scheduler's message tells of it.
pub fn why_tainted(scene: &Scene<'_>, node: &str, key: &str, proof: impl Proof) -> Why {
    let proof = proof.evidence();
    let is_meant = |hurt: &Hurt| node.is_empty() || hurt.object.name == node;
    let (cause, symptom) = match pressure::of_taint(key) {
        Some(cause) => (cause, Symptom::NodeUnderPressure),
        None if key == UNREACHABLE => (readiness::KUBELET_DOWN, Symptom::NodeNotReady),
        None => (readiness::NO_NETWORK, Symptom::NodeNotReady),
    };
    let fits = |hurt: &Hurt| {
        hurt.symptom == symptom
            && is_meant(hurt)
            && (symptom == Symptom::NodeNotReady || pressure::has(scene, &hurt.object, cause))
    };
    let ill: Vec<Hurt> = if node.is_empty() {
        hurts(scene)
    } else {
        [readiness::hurt(scene, &id(node)), pressure::hurt(scene, &id(node))].into_iter().flatten().collect()
    };
    let only = scene.nodes.iter().exactly_one().ok().map_or("", |only| only.name());
    let name = if node.is_empty() { only } else { node };
    let root = Root::new(cause, Confidence::Likely).text("node", name).text("taint", key).on(&id(name)).cite(proof);
    let root = match key {
        NOT_READY => root
            .sure(Confidence::Possible)
            .flag("unexplained", true)
            .or_else(&[readiness::KUBELET_DOWN, readiness::RUNTIME_DOWN]),
        _ => root,
    };
    let root = root.lacking(scene.cluster.host(name).is_none().then(|| Missing::NodeEvidence { node: name.into() }));
    let mut why = Why::because(ill.into_iter().filter(fits)).proved_by(proof).or_root(root);
    why.roots
        .iter_mut()
        .filter(|root| root.object.is_none())
        .for_each(|root| root.args.extend([("unnamed".into(), super::Arg::Text(String::new()))]));
    why
}

/// A pod's own event names a fault of its node.
pub fn why_pod_suffers<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Why {
    let scene = patient.scene;
    let name = scene.node_name(patient.pod);
    let root = patient.root_of(clue).shared_by(&id(name));
    let root = if patient.pod.is_whole() && !name.is_empty() { root.on(&id(name)) } else { root };
    if clue.hit.cause() == "node/pod-ips-exhausted" {
        return root.into();
    }
    let ill_node = scene.node(name).and_then(|node| not_ready(scene, node));
    let plugins = readiness::ill_network_pods(scene, name)
        .into_iter()
        .filter(|hurt| hurt.object != patient.pod.id && clue.hit.cause() == readiness::NO_NETWORK);
    let deeper: Vec<Hurt> = if ill_node.is_some() { ill_node.into_iter().collect() } else { plugins.collect() };
    Why::because(deeper).proved_by(clue).or_root(root)
}

pub fn not_ready_by_name(scene: &Scene<'_>, name: &str) -> Option<Hurt> {
    readiness::hurt(scene, &id(name))
}
