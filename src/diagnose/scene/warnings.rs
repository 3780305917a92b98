//! Warnings about objects that no other check asks after, so that nothing broken goes unmentioned.

use super::{Clue, MINUTE, Origin, Scene};
use crate::catalog::Stage;
use crate::cluster::{Event, ObjectRef};
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::pod::ailment;
use crate::diagnose::{Evidence, Symptom};
use itertools::Itertools;

const REPEATS: u32 = 5;

/// Kinds whose own state says whether a warning still matters.
const JUDGED_BY_STATE: [&str; 9] = [
    "Pod",
    "Node",
    "PersistentVolumeClaim",
    "Deployment",
    "ReplicaSet",
    "StatefulSet",
    "DaemonSet",
    "Job",
    "HorizontalPodAutoscaler",
];

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let is_lasting = |event: &&Event| {
        event.warning && (scene.is_excerpt || (event.count >= REPEATS && !scene.is_older(event.last, 5 * MINUTE)))
    };
    let warnings = scene.cluster.events.iter().filter(is_lasting).filter(|event| !is_judged(scene, event));
    let repeated = warnings
        .map(|event| Hurt::new(Symptom::Warning, &event.object).status(&event.reason).cite(Evidence::from(event)));
    let recognised = clues(scene).map(|(id, clue)| Hurt::new(Symptom::Warning, id).cite(clue));
    repeated.chain(recognised).collect()
}

/// Another check has what it needs to say whether the warning still matters.
fn is_judged(scene: &Scene<'_>, event: &Event) -> bool {
    let id = &event.object;
    if !JUDGED_BY_STATE.contains(&id.kind.as_str()) {
        return scene.is_absent(id);
    }
    let is_shown = scene.pods.get(id).map_or(scene.cluster.object(id).is_some(), |pod| !ailment::is_state_unknown(pod));
    let is_overcome = scene.events(id).any(|later| {
        (later.reason == "Started" && later.loc > event.loc) || later.message.starts_with("Stopping container")
    });
    let is_recognised = if id.name.is_empty() { !scene.clues.is_empty() } else { !scene.clues(id).is_empty() };
    is_shown || is_overcome || is_recognised || scene.is_absent(id)
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let own = scene.clues(&hurt.object).iter().filter(|clue| is_unclaimed(scene, clue));
    let heaviest = own
        .sorted_by_key(|clue| -clue.weight())
        .unique_by(|clue| clue.loc)
        .unique_by(|clue| clue.hit.cause().to_owned());
    heaviest.map(|clue| Root::of_clue(clue).on(&hurt.object).into()).collect()
}

fn clues<'s, 'a>(scene: &'s Scene<'a>) -> impl Iterator<Item = (&'s ObjectRef, &'s Clue<'a>)> {
    scene.clues_to(Stage::Object).filter(|(id, clue)| is_unclaimed(scene, clue) && !scene.is_absent(id))
}

/// A signature with a name is there for the check that asks for it by that name.
fn is_unclaimed(scene: &Scene<'_>, clue: &Clue<'_>) -> bool {
    let is_told = clue.origin != Origin::ContainerLog || scene.is_excerpt;
    clue.stage() == Stage::Object && clue.hit.name().is_empty() && is_told && scene.is_fresh(clue, 15 * MINUTE)
}
