//! A PodDisruptionBudget that lets no pod leave a node that is being drained.

use crate::catalog::{Confidence, Stage};
use crate::cluster::{Object, ObjectRef, Selector};
use crate::diagnose::graph::{Hurt, Root};
use crate::diagnose::scene::Scene;
use crate::diagnose::{Symptom, node};

const KIND: &str = "PodDisruptionBudget";
const CAUSE: &str = "workload/pdb-blocks-drain";

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let told = scene
        .clues_to(Stage::Object)
        .map(|(_, clue)| clue)
        .filter(|clue| clue.hit.cause() == CAUSE && scene.is_fresh(clue, 600))
        .last();
    let lines = || scene.cluster.logs.iter().filter(|_| scene.is_excerpt).flat_map(|log| &log.tail);
    let told = told.filter(|clue| {
        !lines().any(|line| line.loc > clue.loc && line.text.starts_with("node/") && line.text.ends_with(" drained"))
    });
    let refused = told
        .map(|clue| ObjectRef::new("Pod", clue.get("namespace"), clue.get("name")))
        .filter(|pod| !pod.name.is_empty());
    let budgets =
        scene.cluster.all(KIND).iter().filter(|budget| {
            budget.at("status.disruptionsAllowed").int().map_or(told.is_some(), |allowed| allowed == 0)
        });
    let budgets = budgets.filter(|budget| {
        refused.as_ref().is_none_or(|pod| {
            [budget.namespace(), &pod.namespace].iter().any(|name| name.is_empty())
                || budget.namespace() == pod.namespace
        })
    });
    let mut roots: Vec<Root> =
        budgets.filter_map(|budget| blocking(scene, budget, told.is_some())).map(|root| root.cite(told)).collect();
    if roots.is_empty() {
        roots.extend(
            told.map(|clue| refused.iter().fold(Root::of_clue(clue), |root, pod| root.on(pod).object("pod", pod))),
        );
    }
    roots.into_iter().map(|root| root.touching(refused.iter().map(|pod| Hurt::new(Symptom::PodAtRisk, pod)))).collect()
}

fn blocking<'a>(scene: &Scene<'a>, budget: &'a Object, is_told: bool) -> Option<Root> {
    let selector = budget.at("spec.selector");
    let pods = if selector.exists() {
        scene.pods.matching(Some(budget.namespace()), &Selector::of(selector))
    } else {
        Vec::new()
    };
    let held = pods
        .iter()
        .find_map(|pod| Some((pod, scene.node(pod.node).filter(|node| node.cordoned && !node.is_control_plane)?)));
    if held.is_none() && !is_told {
        return None;
    }
    let root = Root::new(CAUSE, if is_told { Confidence::Confirmed } else { Confidence::Likely })
        .on(&budget.id)
        .object("budget", &budget.id);
    let root = root
        .text("min_available", budget.at("spec.minAvailable").str())
        .text("max_unavailable", budget.at("spec.maxUnavailable").str());
    let root = root
        .count("healthy", budget.at("status.currentHealthy").int())
        .cite(budget.at("status.disruptionsAllowed"))
        .cite(budget.at("spec.minAvailable"));
    Some(held.iter().fold(root, |root, (pod, held_on)| {
        root.about_pod(scene, pod)
            .cite(held_on.object.at("spec.unschedulable"))
            .touching([Hurt::new(Symptom::DrainBlocked, &node::id(pod.node))])
    }))
}
