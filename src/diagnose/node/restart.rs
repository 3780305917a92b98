//! Many containers that end in the same moment are one restart of their node.

use super::id;
use crate::catalog::{Confidence, Severity};
use crate::cluster::Container;
use crate::diagnose::graph::{Hurt, Root};
use crate::diagnose::scene::{HOUR, MINUTE, Scene};
use crate::diagnose::{Arg, Evidence, State, Symptom};
use itertools::Itertools;

const FEWEST_PODS: usize = 3;
const SAME_MOMENT: i64 = 10;

/// The runtime reports such an end for a task that it lost track of.
pub fn has_ended(container: &Container<'_>) -> bool {
    let end = container.last_end();
    end.get("reason").str() == "Unknown" || (end.get("exitCode").int() == Some(255) && container.restarts() < 3)
}

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let ends = scene.suspects().filter(|pod| pod.restarts > 0).filter_map(|pod| {
        let end = pod.containers().iter().find(|container| has_ended(container))?.last_end();
        Some((pod.node, (scene.age(end.get("finishedAt").when())?, pod, end)))
    });
    let mut by_node = ends.into_group_map();
    let rebooted =
        scene.cluster.events.iter().filter(|event| event.reason == "Rebooted" && event.object.kind == "Node");
    let told = rebooted.map(|event| (event.object.name.as_str(), event)).collect::<std::collections::BTreeMap<_, _>>();
    let nodes: Vec<&str> = by_node.keys().chain(told.keys()).copied().sorted().dedup().collect();
    let of_node = |node: &str| {
        let ends = by_node.remove(node).unwrap_or_default();
        let latest = ends.iter().map(|(age, ..)| *age).min();
        let together: Vec<_> =
            ends.iter().filter(|(age, ..)| latest.is_some_and(|latest| age - latest <= SAME_MOMENT)).collect();
        let event = told.get(node).copied();
        let when = together.first().and_then(|(.., end)| end.get("finishedAt").when()).or_else(|| event?.last);
        if (together.len() < FEWEST_PODS && event.is_none()) || (!scene.is_excerpt && scene.is_older(when, 24 * HOUR)) {
            return None;
        }
        let root =
            Root::new("node/restarted", if event.is_some() { Confidence::Confirmed } else { Confidence::Likely })
                .text("node", node)
                .on(&id(node));
        let root = root
            .cite(event.map(Evidence::from))
            .arg("time", when.map(Arg::Time))
            .count("count", Some(together.len() as i64).filter(|&count| count > 0));
        let root = together.iter().take(3).fold(root, |root, (.., end)| root.cite(end.get("finishedAt")));
        // Nodes reboot while a cluster is installed or upgraded.
        let born = scene.node(node).and_then(|node| node.object.at("metadata.creationTimestamp").when());
        let is_incident = scene.is_excerpt || (!scene.is_older(when, 30 * MINUTE) && scene.is_older(born, 2 * HOUR));
        let root = root
            .state(State::Resolved)
            .severity(if is_incident { Severity::Warning } else { Severity::Info })
            .since(when);
        Some(root.touching(together.iter().map(|(_, pod, _)| Hurt::new(Symptom::PodRestarted, &pod.id))))
    };
    nodes.into_iter().filter_map(of_node).collect()
}
