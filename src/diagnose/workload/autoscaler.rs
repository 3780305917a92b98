//! Why a HorizontalPodAutoscaler cannot decide.

use crate::catalog::{Confidence, Stage};
use crate::cluster::ObjectRef;
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::scene::{Clue, MINUTE, Scene};
use crate::diagnose::{Symptom, control_plane};
use itertools::Itertools;

const KIND: &str = "HorizontalPodAutoscaler";
const CAUSE: &str = "workload/autoscaler-no-metrics";

fn complaint<'a>(scene: &Scene<'a>, id: &ObjectRef) -> Option<Clue<'a>> {
    let conditions =
        scene.cluster.object(id).map(|hpa| ["AbleToScale", "ScalingActive"].map(|name| hpa.condition(name)));
    let failed = conditions.into_iter().flatten().filter(|condition| condition.get("status").is_false());
    let targets = scene.cluster.object(id).and_then(|hpa| hpa.at("columns.TARGETS").text());
    let is_well = targets.is_some_and(|targets| !targets.contains("<unknown>"))
        || conditions.is_some_and(|all| all.iter().all(|condition| condition.get("status").is_true()));
    let told = scene.clues(id).iter().rev().filter(|clue| !is_well && scene.is_fresh(clue, 5 * MINUTE)).cloned();
    failed
        .flat_map(|condition| scene.read(condition.get("message")))
        .chain(told)
        .filter(|clue| clue.hit.cause() == CAUSE)
        .min_by_key(|clue| -clue.weight())
}

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let told = scene
        .clues_to(Stage::Object)
        .filter(|(id, clue)| clue.hit.cause() == CAUSE && (id.kind != "Pod" || scene.is_excerpt))
        .map(|(id, _)| id);
    let ids = scene.cluster.live(KIND).map(|hpa| &hpa.id).chain(told).unique().filter(|id| !scene.is_absent(id));
    let is_unknown = |id: &ObjectRef| {
        scene
            .cluster
            .object(id)
            .map(|hpa| hpa.at("columns.TARGETS"))
            .filter(|targets| targets.str().contains("<unknown>"))
    };
    let hurt = |id: &ObjectRef| match complaint(scene, id) {
        Some(clue) => Some(Hurt::new(Symptom::NotScaling, id).cite(&clue)),
        None => is_unknown(id).map(|targets| Hurt::new(Symptom::NotScaling, id).cite(targets)),
    };
    ids.filter_map(hurt).collect()
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let clue = complaint(scene, &hurt.object);
    let root = clue
        .as_ref()
        .map_or_else(|| Root::new(CAUSE, Confidence::Likely).cite(hurt.evidence.first().copied()), Root::of_clue);
    let root = root.on(&hurt.object).object("autoscaler", &hurt.object);
    if clue.as_ref().is_some_and(|clue| matches!(clue.hit.name(), "no-request" | "no-target")) {
        return root.into();
    }
    let apis = control_plane::hurts(scene).into_iter().filter(|api| api.object.name.ends_with("metrics.k8s.io"));
    // Pods that are not ready have no metrics.
    let target = scene.cluster.object(&hurt.object).map(|hpa| hpa.at("spec.scaleTargetRef"));
    let workload = target.and_then(|target| {
        scene.cluster.get(target.get("kind").str(), &hurt.object.namespace, target.get("name").str())
    });
    let down = workload
        .and_then(|workload| super::hurt(scene, workload))
        .filter(|hurt| hurt.symptom == Symptom::WorkloadUnavailable);
    Why::because(apis.chain(down)).or_root(root)
}
