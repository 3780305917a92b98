//! Nodes that are, or lately were, short of disk, memory or process ids.

use super::id;
use crate::catalog::{Confidence, Stage};
use crate::cluster::{Host, ObjectRef, quantity};
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::scene::{Clue, HOUR, MINUTE, Scene};
use crate::diagnose::{Arg, Missing, State, Symptom};
use crate::syntax::Field;
use itertools::Itertools;

const DISK: &str = "node/disk-pressure";

/// Each cause with its condition and taint.
const PRESSURES: [(&str, &str, &str); 3] = [
    (DISK, "DiskPressure", "node.kubernetes.io/disk-pressure"),
    ("node/memory-pressure", "MemoryPressure", "node.kubernetes.io/memory-pressure"),
    ("node/pid-pressure", "PIDPressure", "node.kubernetes.io/pid-pressure"),
];

pub fn is_pressure(cause: &str) -> bool {
    taint_of_cause(cause).is_some()
}

pub fn of_taint(key: &str) -> Option<&'static str> {
    PRESSURES.iter().find(|row| row.2 == key).map(|row| row.0)
}

pub fn taint_of_cause(cause: &str) -> Option<&'static str> {
    PRESSURES.iter().find(|row| row.0 == cause).map(|row| row.2)
}

fn condition<'a>(scene: &Scene<'a>, node: &ObjectRef, cause: &str) -> Field<'a> {
    let name = PRESSURES.iter().find(|row| row.0 == cause).map_or("", |row| row.1);
    scene.node(&node.name).map_or(Field::unknown(), |node| node.object.condition(name))
}

fn taint<'a>(scene: &Scene<'a>, node: &ObjectRef, cause: &str) -> Option<Field<'a>> {
    scene
        .node(&node.name)?
        .taints
        .iter()
        .find(|taint| Some(taint.key) == taint_of_cause(cause))
        .map(|taint| taint.field.get("key"))
}

/// The node's own signs of the pressure, the heaviest first.
fn signs<'s, 'a>(scene: &'s Scene<'a>, node: &ObjectRef, cause: &str) -> Vec<&'s Clue<'a>> {
    let is_sign =
        |clue: &&Clue<'a>| clue.stage() == Stage::Node && clue.hit.cause() == cause && scene.is_fresh(clue, 24 * HOUR);
    scene.clues(node).iter().rev().filter(is_sign).sorted_by_key(|clue| -clue.weight()).collect()
}

pub fn has(scene: &Scene<'_>, node: &ObjectRef, cause: &str) -> bool {
    let is_told = || {
        signs(scene, node, cause)
            .iter()
            .any(|clue| clue.weight() >= 0 || (scene.is_excerpt && condition(scene, node, cause).is_unknown()))
    };
    condition(scene, node, cause).get("status").is_true() || taint(scene, node, cause).is_some() || is_told()
}

pub fn hurt(scene: &Scene<'_>, node: &ObjectRef) -> Option<Hurt> {
    let (cause, name, _) = PRESSURES.iter().find(|row| has(scene, node, row.0))?;
    let status = Some(condition(scene, node, cause).get("status")).filter(|status| status.is_true());
    Some(Hurt::new(Symptom::NodeUnderPressure, node).status(name).cite(status))
}

pub fn why(scene: &Scene<'_>, node: &ObjectRef) -> Why {
    PRESSURES.iter().filter(|row| has(scene, node, row.0)).map(|row| root(scene, node, row.0, None).into()).collect()
}

/// A pod was evicted or rejected for its node's pressure.
pub fn why_suffering(scene: &Scene<'_>, node: &str, clue: &Clue<'_>) -> Why {
    let cause = clue.hit.cause();
    let pressed = || {
        scene
            .clues_to(Stage::Node)
            .map(|(id, _)| id)
            .chain(scene.nodes.iter().map(|node| &node.object.id))
            .find(|id| has(scene, id, cause))
    };
    let node = if node.is_empty() { pressed().cloned().unwrap_or_else(|| id("")) } else { id(node) };
    let hurt = hurt(scene, &node).filter(|_| has(scene, &node, cause));
    Why::because(hurt).proved_by(clue).or_root(root(scene, &node, cause, Some(clue)))
}

fn root(scene: &Scene<'_>, node: &ObjectRef, cause: &str, eviction: Option<&Clue<'_>>) -> Root {
    let (condition, signs) = (condition(scene, node, cause), signs(scene, node, cause));
    let (status, changed) = (condition.get("status"), condition.get("lastTransitionTime").when());
    let evictions = scene.clues_to(Stage::Eviction).filter(|(pod, clue)| {
        clue.hit.cause() == cause
            && scene.pods.get(pod).is_some_and(|pod| [node.name.as_str(), ""].contains(&scene.node_name(pod)))
    });
    let evictions: Vec<&Clue<'_>> = evictions.map(|(_, clue)| clue).chain(eviction).collect();
    let last_sign =
        signs.iter().chain(&evictions).filter_map(|clue| clue.time).min_by_key(|&time| scene.age(Some(time)));
    let is_over = match status.str() {
        "True" => false,
        "False" => true,
        _ if taint(scene, node, cause).is_some() => false,
        _ if scene.is_excerpt => {
            scene.node(&node.name).map(|node| node.object.at("spec.taints")).is_some_and(|taints| {
                (taints.is_absent() || taints.is_complete())
                    && signs.iter().chain(&evictions).all(|clue| clue.loc < taints.loc())
            })
        }
        _ => scene.is_older(last_sign, 15 * MINUTE),
    };
    let is_certain = status.is_true() || !evictions.is_empty() || signs.iter().any(|clue| clue.weight() >= 0);
    let mut root = Root::new(cause, if is_certain { Confidence::Confirmed } else { Confidence::Likely })
        .text("node", &node.name)
        .on(node);
    root = root.cite(Some(condition.get("reason")).filter(|_| !is_over)).cite(taint(scene, node, cause));
    root = signs
        .iter()
        .unique_by(|clue| clue.hit.name())
        .take(3)
        .fold(root, |root, clue| root.cite(*clue))
        .cite(eviction)
        .cite(Some(status).filter(|_| is_over));
    let measured = evictions.iter().find(|clue| clue.text.contains("available: ")).or(evictions.first());
    let amount = |marker: &str| {
        let text = measured?.text.split_once(marker)?.1.split([',', ' ']).next()?.trim_end_matches('.');
        Some(quantity::format(if cause == "node/pid-pressure" { "" } else { "memory" }, quantity::parse(text)?))
    };
    let resource = signs.iter().chain(&evictions).find_map(|clue| clue.hit.get("resource"));
    root = root
        .maybe("resource", resource)
        .maybe("threshold", amount("Threshold quantity: "))
        .maybe("available", amount("available: "));
    root = root
        .maybe("user", heaviest_user(&evictions))
        .flag("over", is_over)
        .arg("cleared", changed.filter(|_| is_over).map(Arg::Time));
    let host = scene.cluster.host(&node.name).or_else(|| scene.cluster.host(""));
    if cause == DISK && !is_over {
        root = host
            .iter()
            .fold(root, |root, host| with_disks(root, host))
            .lacking(host.is_none().then(|| Missing::NodeEvidence { node: node.name.to_string() }));
    }
    let first_sign =
        signs.iter().chain(&evictions).filter_map(|clue| clue.since).max_by_key(|&time| scene.age(Some(time)));
    let root = root.since(first_sign).since(changed.filter(|_| status.is_true()));
    if is_over { Root { ended: changed.or(last_sign), ..root.state(State::Resolved) } } else { root }
}

/// The container that eviction messages show to have used the most, with the amount.
fn heaviest_user(evictions: &[&Clue<'_>]) -> Option<String> {
    let uses = evictions.iter().flat_map(|clue| clue.text.split("Container ").skip(1)).filter_map(|sentence| {
        let (container, rest) = sentence.split_once(" was using ")?;
        Some((quantity::parse(rest.split(',').next()?)?, container))
    });
    // Below this a container is a victim, and not what fills the node.
    let (amount, container) = uses.max().filter(|(amount, _)| Some(*amount) >= quantity::parse("100Mi"))?;
    Some(format!("{container} ({})", quantity::format("memory", amount)))
}

fn with_disks(root: Root, host: &Host) -> Root {
    let is_kubelets = |point: &str| {
        point == "/" || (point.starts_with("/var") && !point.contains("/pods/") && !point.contains("/overlay"))
    };
    let fullest =
        host.disks.iter().filter(|disk| disk.percent >= 80 && is_kubelets(&disk.point)).max_by_key(|disk| disk.percent);
    let root = fullest.iter().fold(root, |root, disk| {
        root.text("disk", &disk.point)
            .count("percent", i64::from(disk.percent))
            .flag("inodes", disk.inodes)
            .cite(disk.loc)
    });
    let is_leaf = |folder: &&crate::cluster::FolderSize| {
        !host.sizes.iter().any(|inner| {
            inner.path != folder.path
                && crate::cluster::is_within(&inner.path, &folder.path)
                && inner.bytes * 2 > folder.bytes
        })
    };
    let largest: Vec<_> = host
        .sizes
        .iter()
        .sorted_by_key(|folder| std::cmp::Reverse(folder.bytes))
        .take(30)
        .filter(is_leaf)
        .take(3)
        .collect();
    let sizes = largest
        .iter()
        .map(|folder| format!("{} ({})", folder.path, quantity::format("memory", i128::from(folder.bytes) * 1000)));
    root.list("folders", sizes).cite(largest.first().map(|folder| folder.loc))
}
