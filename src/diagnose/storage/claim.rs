//! Why a claim does not bind.

use super::{binding, driver};
use crate::catalog::{Confidence, Stage};
use crate::cluster::{Lookup, Object, ObjectRef, binder};
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::{Clue, MINUTE, Scene};
use crate::diagnose::{Evidence, Missing, Symptom, admission};
use itertools::Itertools;

pub const KIND: &str = "PersistentVolumeClaim";
const FAILED: &str = "storage/provisioning-failed";
const UNAVAILABLE: &str = "storage/provisioner-unavailable";

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let unbound =
        scene.cluster.live(KIND).filter(|claim| claim.at("status.phase").str() != "Bound").map(|claim| &claim.id);
    unbound.chain(scene.clues_to(Stage::Claim).map(|(id, _)| id)).unique().filter_map(|id| hurt(scene, id)).collect()
}

fn hurt(scene: &Scene<'_>, id: &ObjectRef) -> Option<Hurt> {
    let claim = scene.cluster.object(id).filter(|claim| claim.is_live());
    let phase = claim.map_or(crate::syntax::Field::unknown(), |claim| claim.at("status.phase"));
    let clue = latest(scene, id).next();
    let is_unbound = match phase.str() {
        "Pending" => clue.is_some() || !claim.is_some_and(|claim| waits_for_pod(scene, claim)),
        "Lost" => true,
        "" => clue.is_some_and(|clue| is_unanswered(scene, id, clue)),
        _ => false,
    };
    let is_new = scene.is_within(claim.and_then(|claim| claim.at("metadata.creationTimestamp").when()), MINUTE);
    is_unbound.then(|| Hurt::new(Symptom::ClaimUnbound, id).status(phase.str()).cite(phase).cite(clue).slight(is_new))
}

/// With no claim in the input, its events may be of a wait that is long over.
fn is_unanswered(scene: &Scene<'_>, id: &ObjectRef, clue: &Clue<'_>) -> bool {
    let has_bound = scene.events(id).any(|event| event.reason == "ProvisioningSucceeded");
    let is_mounted = scene.users(id).iter().any(|pod| matches!(pod.phase, "Running" | "Succeeded"));
    id.kind == KIND && !has_bound && !is_mounted && !scene.is_absent(id) && scene.is_fresh(clue, 10 * MINUTE)
}

/// Such a claim is Pending by design until its pod has a node.
fn waits_for_pod(scene: &Scene<'_>, claim: &Object) -> bool {
    let by_event = || {
        scene
            .events(&claim.id)
            .any(|event| matches!(event.reason.as_str(), "WaitForFirstConsumer" | "WaitForPodScheduled"))
    };
    let by_class = binder::class_object(scene.cluster, claim).is_some_and(binder::waits_for_pod);
    (by_class || by_event())
        && !claim.annotation("volume.kubernetes.io/selected-node").exists()
        && claim.at("spec.volumeName").non_empty().is_none()
}

/// The heaviest first, and of those the latest.
fn latest<'s, 'a>(scene: &'s Scene<'a>, id: &ObjectRef) -> impl Iterator<Item = &'s Clue<'a>> + use<'s, 'a> {
    let clues = scene.clues(id).iter().filter(|clue| clue.stage() == Stage::Claim);
    clues.sorted_by_key(|clue| std::cmp::Reverse((clue.weight(), scene.recency(clue.time), clue.loc)))
}

/// The claims that keep a pod from being scheduled. `verdict` is whether the scheduler, if it spoke, blames one.
pub fn blockers(patient: &Patient<'_, '_>, verdict: Option<bool>) -> Why {
    let is_told = verdict == Some(true);
    let (scene, pod) = (patient.scene, patient.pod);
    let told_missing = patient.clues_to(Stage::Scheduling).find(|clue| clue.hit.cause() == "storage/claim-not-found");
    let mut claims: Vec<_> = pod.claims().into_iter().map(|(id, field)| (id, Some(field))).collect();
    if claims.is_empty() {
        let named = told_missing.map(|clue| ObjectRef::new(KIND, pod.namespace(), clue.get("claim_name")));
        claims.extend(named.into_iter().chain(probable_claims(patient, is_told)).map(|id| (id, None)));
    }
    let answers = claims.iter().map(|(id, field)| {
        let lookup = scene.cluster.lookup(KIND, &id.namespace, &id.name);
        let told = told_missing.filter(|clue| clue.get("claim_name") == id.name);
        match lookup {
            Lookup::Present(claim) if claim.is_being_deleted() => not_found(patient, id, Confidence::Confirmed)
                .flag("deleting", true)
                .cite(claim.at("metadata.deletionTimestamp"))
                .cite(told)
                .into(),
            Lookup::Present(claim) => match hurt(scene, &claim.id) {
                Some(hurt) => Why::because([hurt]),
                None if lacks_volume(scene, claim) => {
                    Why::because([Hurt::new(Symptom::ClaimUnbound, &claim.id).cite(claim.at("status.phase"))])
                }
                None => Why::default(),
            },
            // People trim listings without saying so, and the scheduler would have named a missing claim first.
            Lookup::Absent(_) if told.is_some() || verdict.is_none() || !scene.is_excerpt => {
                let root = not_found(
                    patient,
                    id,
                    if told.is_some() || !scene.is_excerpt { Confidence::Confirmed } else { Confidence::Likely },
                )
                .cite(told)
                .cite(*field);
                admission::refused_by_quota(scene, id).unwrap_or(root).into()
            }
            _ if told.is_some() && !is_told => {
                let is_deleting = told.is_some_and(|clue| clue.hit.matched.ends_with("deleted"));
                not_found(patient, id, Confidence::Confirmed)
                    .flag("deleting", is_deleting)
                    .cite(told)
                    .cite(*field)
                    .into()
            }
            _ => Why::because(hurt(scene, id)),
        }
    });
    let why: Why = answers.collect();
    let unbound = patient.clues_to(Stage::Scheduling).find(|clue| clue.hit.name() == "unbound");
    if why.is_answer()
        || !is_told
        || claims.iter().any(|(id, _)| scene.cluster.object(id).is_some_and(Object::is_live)) && !claims.is_empty()
    {
        return why.proved_by(unbound);
    }
    let only = claims
        .iter()
        .map(|(id, _)| id.clone())
        .exactly_one()
        .unwrap_or_else(|_| ObjectRef::new(KIND, pod.namespace(), ""));
    let said = unbound.map(|clue| Evidence { loc: clue.loc, time: clue.time });
    if !only.name.is_empty() {
        return Why::because([Hurt::new(Symptom::ClaimUnbound, &only)
            .cite(said)
            .cite(pod.condition("PodScheduled").get("message"))]);
    }
    let guess = binding::unknown(patient.root("storage/no-default-class", Confidence::Possible))
        .cite(said)
        .cite(pod.condition("PodScheduled").get("message"));
    Why::default().otherwise(guess).lacking(scene.unlisted(KIND, pod.namespace()))
}

/// A claim that waits for its pod, though no volume exists that it could take then.
fn lacks_volume(scene: &Scene<'_>, claim: &Object) -> bool {
    let is_static = binder::class_object(scene.cluster, claim)
        .is_some_and(|class| class.at("provisioner").exists() && binder::provisioner(class).is_none());
    claim.at("status.phase").str() == "Pending"
        && is_static
        && scene.cluster.listing("PersistentVolume", "").is_some()
        && scene.cluster.live("PersistentVolume").all(|volume| !binder::mismatches(claim, volume).is_empty())
}

/// Where the pod's volumes are not shown: the claims that name it, or else the namespace's unbound ones.
fn probable_claims(patient: &Patient<'_, '_>, is_told: bool) -> Vec<ObjectRef> {
    let (scene, pod) = (patient.scene, patient.pod);
    if !pod.spec("volumes").is_unknown() && pod.spec("volumes").is_complete() {
        return Vec::new();
    }
    let is_near =
        |id: &&ObjectRef| pod.namespace().is_empty() || id.namespace.is_empty() || id.namespace == pod.namespace();
    let shown =
        scene.cluster.all(KIND).iter().filter(|claim| claim.at("status.phase").str() != "Bound").map(|claim| &claim.id);
    let all: Vec<&ObjectRef> =
        shown.chain(scene.clues_to(Stage::Claim).map(|(id, _)| id)).filter(is_near).unique().collect();
    let is_its = |id: &&&ObjectRef| {
        let is_listed = scene
            .cluster
            .object(id)
            .is_some_and(|claim| claim.at("status.usedBy").texts().any(|user| user == pod.name()));
        !pod.name().is_empty() && (is_listed || id.name.ends_with(&format!("-{}", pod.name())))
    };
    let own: Vec<ObjectRef> = all.iter().filter(is_its).map(|id| (*id).clone()).collect();
    let reasons = || patient.clues_to(Stage::Scheduling);
    let has_no_other_reason =
        is_told || reasons().next().is_none() || reasons().any(|clue| clue.hit.cause() == "storage/no-volume");
    if own.is_empty() && has_no_other_reason { all.into_iter().cloned().collect() } else { own }
}

fn not_found(patient: &Patient<'_, '_>, claim: &ObjectRef, confidence: Confidence) -> Root {
    let near = patient.scene.nearest(claim);
    patient.root("storage/claim-not-found", confidence).object("claim", claim).maybe("near", near).shared_by(claim)
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let (cluster, id) = (scene.cluster, &hurt.object);
    let claim = cluster.object(id);
    let clue = latest(scene, id).next();
    let class_field = claim.map(binder::class_field);
    let class_name = class_field.and_then(|field| field.non_empty()).or_else(|| clue?.hit.get("class")).unwrap_or("");
    let class = cluster.get("StorageClass", "", class_name).filter(|_| !class_name.is_empty());
    // A StatefulSet's claim ends in the name of its pod.
    let endings = id.name.match_indices('-').map(|(dash, _)| &id.name[dash + 1..]).filter(|name| !name.is_empty());
    let named = endings.filter_map(|name| scene.pods.get(&ObjectRef::new("Pod", &id.namespace, name)));
    let user = named.chain(scene.users(id)).min_by_key(|pod| &pod.id);
    let finish = |root: Root| {
        let root = user
            .iter()
            .fold(root, |root, pod| root.about_pod(scene, pod))
            .object("claim", id)
            .text("class", class_name)
            .cite(class_field);
        let is_from_template = user.is_some_and(|pod| id.name.ends_with(&format!("-{}", pod.name())));
        let users = claim
            .into_iter()
            .flat_map(|claim| claim.at("status.usedBy").texts())
            .map(|name| ObjectRef::new("Pod", &id.namespace, name));
        let root = root
            .flag("stateful", is_from_template)
            .on(id)
            .touching(users.map(|pod| Hurt::new(Symptom::PodUnscheduled, &pod)));
        let root =
            root.evidence.is_empty().then(|| hurt.evidence.first().copied()).into_iter().fold(root.clone(), Root::cite);
        match root.id.as_str() {
            "storage/class-not-found" | UNAVAILABLE | FAILED => {
                root.shared_by(&ObjectRef::new("StorageClass", "", class_name))
            }
            // The replicas of one StatefulSet fail alike.
            _ => root.key(format!(
                "{}/{}",
                id.namespace,
                if is_from_template { crate::cluster::owners::name_stem(&id.name) } else { &id.name }
            )),
        }
    };
    let annotated = claim.and_then(|claim| {
        ["volume.kubernetes.io/storage-provisioner", "volume.beta.kubernetes.io/storage-provisioner"]
            .iter()
            .find_map(|key| claim.annotation(key).non_empty())
    });
    let waiting = latest(scene, id).find(|clue| clue.is(UNAVAILABLE, "waiting"));
    let provisioner = waiting.map(|clue| clue.get("driver")).or(annotated).or_else(|| binder::provisioner(class?));
    let names_volume = claim.is_some_and(|claim| claim.at("spec.volumeName").non_empty().is_some());
    let mut why = match (clue, provisioner) {
        (Some(clue), _)
            if [FAILED, UNAVAILABLE, "storage/volume-deleted-in-use"].contains(&clue.hit.cause())
                && !clue.is(UNAVAILABLE, "waiting") =>
        {
            Root::of_clue(clue).maybe("driver", provisioner).into()
        }
        (_, Some(provisioner)) if !names_volume => {
            driver::why_not_provisioned(scene, provisioner, waiting, hurt.is_slight)
        }
        _ => binding::why(scene, claim, class_name, clue),
    };
    why.roots = why.roots.into_iter().map(finish).collect();
    why.otherwise = why.otherwise.map(finish);
    let is_described = claim.is_some_and(|claim| binder::requested(claim).exists()) || id.name.is_empty();
    why.lacking((!is_described && clue.is_none()).then(|| Missing::Description(id.clone())))
}
