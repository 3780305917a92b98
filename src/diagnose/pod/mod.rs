//! Why a pod is ill: the question goes to the family that its state points at.

pub mod ailment;
mod crash;
mod eviction;
mod patient;
mod probe;
mod start;

pub use patient::Patient;

use super::graph::{Hurt, Why};
use super::scene::{MINUTE, Scene};
use super::{Evidence, Symptom, image, network, node, scheduling, workload};
use crate::cluster::Pod;
use ailment::{Ailment, Trouble};
use itertools::Itertools;
use rayon::prelude::*;

/// Starting takes a while, and is no fault until something fails.
const START_UP: i64 = 2 * MINUTE;

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let suspects: Vec<&Pod<'_>> = scene.suspects().collect();
    suspects
        .par_iter()
        .filter_map(|pod| hurt(scene, pod).or_else(|| network::dependency::logs_errors(scene, pod)))
        .collect()
}

pub fn hurt<'a>(scene: &Scene<'a>, pod: &Pod<'a>) -> Option<Hurt> {
    if pod.is_serving() && pod.restarts == 0 {
        return None;
    }
    let ailment = ailment::of(scene, pod).into_iter().next()?;
    if pod.phase == "Failed" && ailment.trouble != Trouble::Evicted && workload::has_moved_on(scene, pod) {
        return None;
    }
    let symptom = if pod.phase == "Failed" && ailment.trouble == Trouble::Crash {
        Symptom::PodFailed
    } else {
        ailment.trouble.symptom()
    };
    let hurt = Hurt::new(symptom, &pod.id).status(ailment.status).slight(is_starting(scene, pod, &ailment));
    Some(hurt.cite(ailment.field).cite(scene.last_warning(&pod.id).map(Evidence::from)))
}

fn is_starting<'a>(scene: &Scene<'a>, pod: &Pod<'a>, ailment: &Ailment<'a>) -> bool {
    let started = ailment.container.status.at("state.running.startedAt").when();
    let born =
        started.or_else(|| pod.object?.at("metadata.creationTimestamp").when()).or(pod.status.get("startTime").when());
    matches!(ailment.trouble, Trouble::Unscheduled | Trouble::Setup | Trouble::NotReady)
        && scene.is_within(born, START_UP)
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let Some(pod) = scene.pods.get(&hurt.object) else { return Why::default() };
    if hurt.symptom == Symptom::PodLogsErrors {
        return network::dependency::why_errors(scene, pod);
    }
    let ailments = ailment::of(scene, pod);
    let Some(gravest) = ailments.first().map(|ailment| ailment.trouble) else { return Why::default() };
    let node = scene.node(scene.node_name(pod));
    let ill_node = node.filter(|_| gravest != Trouble::Evicted).and_then(|node| node::not_ready(scene, node));
    // What a silent node last said of its pods is out of date.
    if node.is_some_and(node::is_silent) && ill_node.is_some() {
        return Why::because(ill_node);
    }
    let blockers =
        ailments.into_iter().filter(|ailment| ailment.trouble <= gravest.max(Trouble::Crash) || pod.name().is_empty());
    let own: Why = blockers
        .unique_by(|ailment| {
            (ailment.trouble, if ailment.trouble == Trouble::Setup { "" } else { ailment.container.name })
        })
        .map(|ailment| why_ailment(&Patient::new(scene, pod, ailment, hurt.is_slight)))
        .collect();
    let is_specific = !own.roots.is_empty() && gravest != Trouble::NotReady;
    match ill_node {
        Some(node) if !is_specific => Why::because([node]).otherwise(own.otherwise),
        _ => own,
    }
}

fn why_ailment(patient: &Patient<'_, '_>) -> Why {
    match patient.ailment.trouble {
        Trouble::Evicted => eviction::why(patient),
        Trouble::Unscheduled => scheduling::why(patient),
        Trouble::Pull => image::why(patient),
        Trouble::Setup | Trouble::Start => start::why(patient),
        Trouble::Crash | Trouble::NotReady | Trouble::Flapping | Trouble::Recovered => crash::why(patient),
    }
}
