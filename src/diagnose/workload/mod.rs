//! Why a workload lacks pods or a Job failed.

pub mod autoscaler;
pub mod budget;
pub mod deletion;
pub mod revision;

use super::graph::{Hurt, Root, Why};
use super::scene::{HOUR, MINUTE, Scene};
use super::{Evidence, State, Symptom, admission, control_plane, pod};
use crate::catalog::Confidence;
use crate::cluster::{Object, ObjectRef, Pod, owners};
use itertools::Itertools;
use rayon::prelude::*;

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let kinds = ["Deployment", "StatefulSet", "DaemonSet", "Job"];
    let workloads: Vec<&Object> = kinds.into_iter().flat_map(|kind| scene.cluster.live(kind)).collect();
    let unlisted =
        scene.cluster.events.iter().filter(|event| event.reason == "DeadlineExceeded" && event.object.kind == "Job");
    let unlisted = unlisted.filter(|event| {
        scene.cluster.object(&event.object).is_none_or(|job| !job.is_live()) && !scene.is_absent(&event.object)
    });
    let told = unlisted
        .map(|event| Hurt::new(Symptom::JobFailed, &event.object).status(&event.reason).cite(Evidence::from(event)));
    workloads
        .par_iter()
        .filter_map(|workload| hurt(scene, workload))
        .collect::<Vec<_>>()
        .into_iter()
        .chain(told)
        .collect()
}

/// The workload and, for a Deployment, its ReplicaSets.
fn controllers(scene: &Scene<'_>, workload: &ObjectRef) -> Vec<ObjectRef> {
    if workload.kind != "Deployment" {
        return vec![workload.clone()];
    }
    let prefix = format!("{}-", workload.name);
    let listed = revision::replica_sets(scene, workload).into_iter().map(|set| set.id.clone());
    let of_pods = scene.pods.named_like(&workload.namespace, &prefix).iter().filter_map(|pod| pod.owner.clone());
    let of_events = scene
        .cluster
        .events
        .iter()
        .filter(|_| scene.is_excerpt)
        .map(|event| event.object.clone())
        .filter(|id| id.kind == "ReplicaSet");
    let unlisted = of_pods
        .chain(of_events)
        .dedup()
        .filter(|id| id == workload || owners::parent(scene.cluster, id).as_ref() == Some(workload));
    listed.chain(unlisted).chain([workload.clone()]).unique().collect()
}

pub fn hurt(scene: &Scene<'_>, workload: &Object) -> Option<Hurt> {
    let status = workload.at("status");
    if workload.id.kind == "Job" {
        let failed = ["Failed", "FailureTarget"]
            .map(|name| workload.condition(name))
            .into_iter()
            .find(|condition| condition.get("status").is_true());
        let reason = failed.map(|failed| failed.get("reason"));
        let told = scene
            .last_warning(&workload.id)
            .filter(|event| matches!(event.reason.as_str(), "DeadlineExceeded" | "BackoffLimitExceeded"));
        let status = reason
            .and_then(|reason| reason.text())
            .or(told.map(|event| event.reason.as_str()))
            .or(failed.map(|_| ""))?;
        let hurt = Hurt::new(Symptom::JobFailed, &workload.id)
            .status(status)
            .cite(reason)
            .cite(told.map(Evidence::from))
            .cite(workload.loc());
        return Some(hurt).filter(|_| !is_superseded(scene, workload));
    }
    let (wanted, ready, updated) = match workload.id.kind.as_str() {
        "DaemonSet" => {
            (status.get("desiredNumberScheduled"), status.get("numberReady"), status.get("updatedNumberScheduled"))
        }
        _ => (workload.at("spec.replicas"), status.get("readyReplicas"), status.get("updatedReplicas")),
    };
    let count = |field: crate::syntax::Field<'_>| field.int().or(field.is_absent().then_some(0));
    let (wants, has) = (wanted.int()?, count(ready)?);
    let is_rolling = workload.id.kind == "Deployment"
        && (status.get("unavailableReplicas").int() > Some(0)
            || updated.int().is_some_and(|updated| updated < wants)
            || status.get("replicas").int() > Some(wants));
    let symptom = match has {
        _ if has >= wants && !is_rolling => return None,
        0 => Symptom::WorkloadUnavailable,
        _ if is_rolling
            && (has >= wants
                || status.get("replicas").int() > Some(wants)
                || updated.int().is_some_and(|updated| updated < wants)) =>
        {
            Symptom::RolloutStuck
        }
        _ => Symptom::WorkloadDegraded,
    };
    let is_overdue = workload.condition("Progressing").get("reason").str() == "ProgressDeadlineExceeded";
    let is_new = scene.is_within(workload.at("metadata.creationTimestamp").when(), 2 * MINUTE);
    let has_pods =
        controllers(scene, &workload.id).iter().any(|controller| scene.pods.owned_by(controller).next().is_some());
    let shortfall = if has < wants { format!("{has}/{wants}") } else { String::new() };
    let hurt = Hurt::new(symptom, &workload.id).status(&shortfall).slight(!is_overdue && (is_new || has_pods));
    Some(hurt.cite(Some(ready).filter(|ready| ready.exists()).unwrap_or(wanted)))
}

/// A later run of the same CronJob has succeeded.
fn is_superseded(scene: &Scene<'_>, job: &Object) -> bool {
    let schedule = job.controller().and_then(|owner| scene.cluster.object(&owner));
    let succeeded = schedule.and_then(|schedule| scene.age(schedule.at("status.lastSuccessfulTime").when()));
    succeeded
        .zip(scene.age(job.at("metadata.creationTimestamp").when()))
        .is_some_and(|(succeeded, created)| succeeded < created)
}

/// A failed pod whose owner has since done without it.
pub fn has_moved_on(scene: &Scene<'_>, pod: &Pod<'_>) -> bool {
    let Some(owner) = &pod.owner else { return false };
    let has_successor = scene
        .pods
        .owned_by(owner)
        .any(|other| other.phase == "Succeeded" || (owner.kind != "Job" && other.is_serving()));
    let is_done = scene.cluster.object(owner).is_some_and(|job| {
        job.condition("Complete").get("status").is_true() || (job.id.kind == "Job" && is_superseded(scene, job))
    });
    // An operator's one-off pod is retried under a new name.
    let is_retried = !owners::WORKLOAD_KINDS.contains(&owner.kind.as_str())
        && scene.pods.in_namespace(pod.namespace()).iter().any(|other| other.phase == "Succeeded");
    has_successor || is_done || is_retried
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    if hurt.status == "DeadlineExceeded" {
        return past_deadline(scene, hurt);
    }
    let controllers = controllers(scene, &hurt.object);
    let pods: Vec<&Pod<'_>> = controllers.iter().flat_map(|controller| scene.pods.owned_by(controller)).collect();
    let ill = pods
        .iter()
        .filter(|pod| hurt.symptom == Symptom::JobFailed || !pod.has_ended())
        .filter_map(|pod| pod::hurt(scene, pod));
    let refused = controllers
        .iter()
        .filter_map(|controller| admission::hurt(scene, controller))
        .filter(|hurt| hurt.symptom == Symptom::PodsNotCreated);
    // A Deployment only repeats the refusal of its ReplicaSet.
    let (own, below): (Vec<_>, Vec<_>) = refused.partition(|refused| refused.object == hurt.object);
    let why = Why::because(ill.chain(if below.is_empty() { own } else { below }));
    let unreconciled = || {
        control_plane::component::why_not_reconciled(scene, &hurt.object).filter(|_| hurt.symptom != Symptom::JobFailed)
    };
    why.answer()
        .or_else(unreconciled)
        .or_else(|| missing_account(scene, &hurt.object, pods.is_empty()))
        .unwrap_or_default()
        .lacking(scene.unlisted("Pod", &hurt.object.namespace))
}

/// The refusal's event may have expired, but the listing still shows its reason.
fn missing_account(scene: &Scene<'_>, id: &ObjectRef, has_no_pods: bool) -> Option<Why> {
    let name = scene.cluster.object(id).filter(|_| has_no_pods)?.template().at("spec.serviceAccountName");
    let account = ObjectRef::new("ServiceAccount", &id.namespace, name.non_empty()?);
    let root = Root::new("admission/service-account-not-found", Confidence::Likely)
        .on(id)
        .object("owner", id)
        .object("missing", &account)
        .text("name", name.str());
    scene.is_absent(&account).then(|| root.cite(name).shared_by(&account).into())
}

fn past_deadline(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let job = scene.cluster.object(&hurt.object);
    let deadline = job.map(|job| job.at("spec.activeDeadlineSeconds"));
    let ended = job.and_then(|job| job.condition("Failed").get("lastTransitionTime").when());
    let root = Root::new("workload/job-deadline", Confidence::Confirmed)
        .on(&hurt.object)
        .object("job", &hurt.object)
        .count("deadline", deadline.and_then(|field| field.int()));
    let root = root.cite(hurt.evidence.first().copied()).cite(deadline).since(ended);
    root.state(if !scene.is_excerpt && scene.is_older(ended, 7 * 24 * HOUR) { State::Resolved } else { State::Active })
        .into()
}
