//! Why a pod finds no node.

mod blame;
mod by_message;
mod table;

use super::graph::{Root, Why};
use super::pod::Patient;
use super::scene::Scene;
use super::{Evidence, Symptom, control_plane, node, pod, storage};
use crate::catalog::{Confidence, Stage};
use crate::cluster::scheduler::{Demand, Scheduler};
use crate::cluster::{Cluster, Memo, Node, Pods};
use by_message::Verdict;
use std::sync::Arc;

/// Replays are made once for all the pods that the scheduler treats alike.
pub struct Replays<'a> {
    /// `None` when every pod has its node.
    scheduler: Option<Scheduler<'a>>,
    /// Of the nodes.
    names: Arc<[String]>,
    /// How many nodes show all their labels.
    described: usize,
    outcomes: Memo<Option<Arc<blame::Outcome>>>,
    unmet: Memo<Arc<Root>>,
    pub reaches: Memo<Arc<storage::placement::Reach>>,
}

impl<'a> Replays<'a> {
    pub fn new(cluster: &'a Cluster, nodes: &[Node<'a>], pods: &Pods<'a>) -> Self {
        let is_needed = !nodes.is_empty() && pods.on_node("").any(|pod| !pod.has_ended());
        Self {
            scheduler: is_needed.then(|| Scheduler::new(cluster, nodes, pods)),
            names: nodes.iter().map(|node| node.name().into()).collect(),
            described: nodes.iter().filter(|node| node.labels.complete).count(),
            outcomes: Memo::default(),
            unmet: Memo::default(),
            reaches: Memo::default(),
        }
    }
}

pub fn why<'a>(patient: &Patient<'_, 'a>) -> Why {
    let (scene, pod) = (patient.scene, patient.pod);
    let scheduled = pod.condition("PodScheduled");
    let gates = pod.spec("schedulingGates");
    if gates.items().next().is_some()
        || [scheduled.get("reason").str(), patient.ailment.status].contains(&"SchedulingGated")
    {
        let root = patient
            .root("scheduling/gated", Confidence::Confirmed)
            .list("gates", gates.items().map(|gate| gate.get("name").str()));
        return root.cite(gates.items().next()).cite(scheduled.get("reason")).cite(patient.ailment.field).into();
    }
    let verdict = recorded_verdict(patient);
    let mut demand = Demand::of(scene.cluster, &scene.pods, pod);
    // Few pods tolerate anything special, and the message tells where this one does.
    if verdict.as_ref().is_none_or(Verdict::names_taint) {
        demand.tolerations.get_or_insert_default();
    }
    let claims = storage::claim::blockers(patient, verdict.as_ref().map(Verdict::is_about_claims));
    let outcome = replay(scene, &demand);
    if verdict.is_none() && !claims.is_answer() {
        // An abridged status has no conditions either, so silence counts only where a node would fit.
        let trusts_silence = outcome.is_none() || (pod.is_whole() && !scene.is_excerpt);
        if let Some(why) = control_plane::component::why_never_tried(patient, trusts_silence) {
            return why;
        }
    }
    let replayed = outcome.as_ref().map(|outcome| blame::why(patient, &demand, outcome, verdict.as_ref()));
    if claims.is_answer() {
        // A rule that no node meets will still be in the way once the claim binds.
        let is_independent = outcome.as_ref().is_some_and(|outcome| outcome.is_on_every_node);
        return [Some(claims), replayed.filter(|_| is_independent)].into_iter().flatten().collect();
    }
    let recorded = || verdict.as_ref().and_then(|verdict| by_message::why(patient, &demand, verdict).answer());
    let why = replayed
        .and_then(Why::answer)
        .or_else(recorded)
        .or_else(|| by_ill_nodes(scene).filter(|_| verdict.is_none()))
        .unwrap_or_else(|| Why::default().lacking(patient.missing_description()));
    why.lacking(scene.unlisted("Node", ""))
}

/// Someone who shows a Pending pod beside an ill node, and nothing else about it, means that node.
fn by_ill_nodes(scene: &Scene<'_>) -> Option<Why> {
    let evicted = || {
        scene.suspects().filter_map(|other| pod::hurt(scene, other)).filter(|hurt| hurt.symptom == Symptom::PodEvicted)
    };
    scene.is_excerpt.then(|| Why::because(node::hurts(scene)).answer().or_else(|| Why::because(evicted()).answer()))?
}

/// A repeated event keeps its first text, so the condition is the better witness.
fn recorded_verdict<'a>(patient: &Patient<'_, 'a>) -> Option<Verdict<'a>> {
    let (scene, message) = (patient.scene, patient.pod.condition("PodScheduled").get("message"));
    let by_condition = message.non_empty().map(|text| (text, Evidence { loc: message.loc(), time: None }));
    let is_schedulers = |clue: &&super::scene::Clue<'a>| clue.text.contains("available");
    let clue =
        patient.clues_to(Stage::Scheduling).find(is_schedulers).or_else(|| patient.clues_to(Stage::Scheduling).next());
    let (text, evidence) = by_condition.or(clue.map(|clue| (clue.text, Evidence { loc: clue.loc, time: clue.time })))?;
    Some(Verdict::read(scene, text, evidence))
}

fn replay<'a>(scene: &Scene<'a>, demand: &Demand<'a>) -> Option<Arc<blame::Outcome>> {
    let scheduler = scene.replays.scheduler.as_ref()?;
    scene.replays.outcomes.get(demand.fingerprint(), || blame::Outcome::of(scene, scheduler, demand).map(Arc::new))
}
