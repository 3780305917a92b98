//! Why the kubelet evicted or rejected a pod.

use super::Patient;
use crate::catalog::{Confidence, Stage};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::scene::HOUR;
use crate::diagnose::{State, node};

pub fn why(patient: &Patient<'_, '_>) -> Why {
    let scene = patient.scene;
    let node = patient.node_name();
    let Some(clue) = patient.clues_to(Stage::Eviction).max_by_key(|clue| clue.weight()) else {
        if let Some(hurt) = scene.node(node).and_then(|node| node::pressure::hurt(scene, &node.object.id)) {
            return Why::because([hurt]);
        }
        let guess = Root::new("node/disk-pressure", Confidence::Possible)
            .about_pod(scene, patient.pod)
            .cite(patient.ailment.field);
        let guess = guess.on(&node::id(node)).or_else(&[
            "node/memory-pressure",
            "container/ephemeral-limit",
            "node/pid-pressure",
        ]);
        let is_open = patient.ailment.status == "Evicted" && scene.is_excerpt;
        return Why::default().otherwise(is_open.then_some(guess)).lacking(patient.missing_description());
    };
    if node::pressure::is_pressure(clue.hit.cause()) {
        return node::pressure::why_suffering(scene, node, clue);
    }
    // The replacement will be evicted in turn, so only time shows that it is over.
    let ended = clue.time.or(patient.container().last_end().get("finishedAt").when());
    let is_over = !scene.is_excerpt && scene.is_older(ended, HOUR);
    patient.root_of(clue).state(if is_over { State::Resolved } else { State::Active }).into()
}
