//! Warnings about objects that no other check asks after, so that nothing broken goes unmentioned.

use super::{MINUTE, Scene};
use crate::catalog::Stage;
use crate::diagnose::graph::{Hurt, Root, Why};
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
    let is_lasting = |event: &&crate::cluster::Event| {
        event.warning && (scene.is_excerpt || (event.count >= REPEATS && !scene.is_older(event.last, 5 * MINUTE)))
    };
    let is_judged = |id: &crate::cluster::ObjectRef| {
        JUDGED_BY_STATE.contains(&id.kind.as_str()) || id.name.is_empty() || scene.is_absent(id)
    };
    let warnings = scene.cluster.events.iter().filter(is_lasting).filter(|event| !is_judged(&event.object));
    let repeated = warnings
        .map(|event| Hurt::new(Symptom::Warning, &event.object).status(&event.reason).cite(Evidence::from(event)));
    let recognised = clues(scene).map(|(id, clue)| Hurt::new(Symptom::Warning, id).cite(clue));
    repeated.chain(recognised).collect()
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let own = scene.clues(&hurt.object).iter().filter(|clue| is_unclaimed(scene, clue));
    let heaviest = own
        .sorted_by_key(|clue| -clue.weight())
        .unique_by(|clue| clue.loc)
        .unique_by(|clue| clue.hit.cause().to_owned());
    heaviest.map(|clue| Root::of_clue(clue).on(&hurt.object).into()).collect()
}

fn clues<'s, 'a>(scene: &'s Scene<'a>) -> impl Iterator<Item = (&'s crate::cluster::ObjectRef, &'s super::Clue<'a>)> {
    scene.clues_to(Stage::Object).filter(|(id, clue)| is_unclaimed(scene, clue) && !scene.is_absent(id))
}

/// A signature with a name is there for the check that asks for it by that name.
fn is_unclaimed(scene: &Scene<'_>, clue: &super::Clue<'_>) -> bool {
    let is_told = clue.origin != super::Origin::ContainerLog || scene.is_excerpt;
    clue.stage() == Stage::Object && clue.hit.name().is_empty() && is_told && scene.is_fresh(clue, 15 * MINUTE)
}
