//! In what way a pod is ill, from its status, its table row or its events.

use crate::catalog::Stage;
use crate::cluster::{Container, Event, Pod, owners};
use crate::diagnose::Symptom;
use crate::diagnose::scene::{Clue, HOUR, MINUTE, Origin, Scene};
use crate::syntax::Field;
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Trouble {
    Evicted,
    Unscheduled,
    Pull,
    Start,
    Crash,
    Setup,
    NotReady,
    /// Ready for the moment, between restarts.
    Flapping,
    /// It was killed for its memory, and has run well since.
    Recovered,
}

impl Trouble {
    /// The failures that can leave a pod in this state.
    pub fn stages(self) -> &'static [Stage] {
        use Stage::*;
        match self {
            Self::Evicted => &[Eviction],
            Self::Unscheduled => &[Scheduling],
            Self::Setup => &[PodSetup, ImagePull, ContainerStart],
            Self::Pull => &[ImagePull],
            Self::Start => &[ContainerStart, PodSetup],
            Self::Crash | Self::NotReady | Self::Flapping | Self::Recovered => &[ContainerRun, Probe, ContainerStart],
        }
    }

    pub fn symptom(self) -> Symptom {
        match self {
            Self::Evicted => Symptom::PodEvicted,
            Self::Unscheduled => Symptom::PodUnscheduled,
            Self::Setup | Self::Pull | Self::Start => Symptom::PodCannotStart,
            Self::Crash => Symptom::PodCrashing,
            Self::NotReady => Symptom::PodNotReady,
            Self::Flapping | Self::Recovered => Symptom::PodRestarted,
        }
    }

    /// Reads a waiting or terminated reason, or kubectl's STATUS column.
    fn of_reason(reason: &str) -> Option<Self> {
        let reason = reason.strip_prefix("Init:").unwrap_or(reason).trim();
        Some(match reason {
            "ErrImagePull"
            | "ImagePullBackOff"
            | "InvalidImageName"
            | "ErrImageNeverPull"
            | "RegistryUnavailable"
            | "ImageInspectError"
            | "SignatureValidationFailed" => Self::Pull,
            "CreateContainerConfigError"
            | "CreateContainerError"
            | "RunContainerError"
            | "StartError"
            | "ContainerCannotRun" => Self::Start,
            "CrashLoopBackOff" | "Completed" | "Error" | "OOMKilled" | "PostStartHookError" => Self::Crash,
            "ContainerCreating" | "PodInitializing" => Self::Setup,
            "Pending" | "SchedulingGated" => Self::Unscheduled,
            "Evicted" | "UnexpectedAdmissionError" | "NodeAffinity" | "ContainerStatusUnknown" => Self::Evicted,
            "Running" | "NotReady" | "Unknown" | "NodeLost" => Self::NotReady,
            _ if reason.starts_with("OutOf") => Self::Evicted,
            _ if reason.starts_with("ExitCode:") || reason.starts_with("Signal:") => Self::Crash,
            _ if reason.starts_with(|c: char| c.is_ascii_digit()) => Self::Setup,
            _ => return None,
        })
    }

    fn of_stage(stage: Stage) -> Option<Self> {
        Some(match stage {
            Stage::Scheduling => Self::Unscheduled,
            Stage::PodSetup => Self::Setup,
            Stage::ImagePull => Self::Pull,
            Stage::ContainerStart => Self::Start,
            Stage::ContainerRun => Self::Crash,
            Stage::Probe => Self::NotReady,
            Stage::Eviction => Self::Evicted,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Ailment<'a> {
    pub trouble: Trouble,
    /// Kubernetes' own word.
    pub status: &'a str,
    pub container: Container<'a>,
    /// The line that shows it.
    pub field: Field<'a>,
}

impl<'a> Ailment<'a> {
    fn of_pod(pod: &Pod<'a>, trouble: Trouble, field: Field<'a>) -> Self {
        Self { trouble, status: field.str(), container: pod.container(""), field }
    }
}

pub fn is_state_unknown(pod: &Pod<'_>) -> bool {
    !pod.is_live() || (pod.ready.is_none() && matches!(pod.phase, "" | "Running") && !has_container_states(pod))
}

fn has_container_states(pod: &Pod<'_>) -> bool {
    shows(pod, "state") || shows(pod, "lastState")
}

fn shows(pod: &Pod<'_>, key: &str) -> bool {
    let statuses = ["initContainerStatuses", "containerStatuses"].map(|list| pod.status.get(list));
    statuses.iter().flat_map(|list| list.items()).any(|status| status.get(key).exists())
}

/// The gravest first. A well pod has none.
pub fn of<'a>(scene: &Scene<'a>, pod: &Pod<'a>) -> Vec<Ailment<'a>> {
    if let Some(field) = eviction(scene, pod) {
        let status = field.non_empty().filter(|reason| *reason != "TerminationByKubelet").unwrap_or("Evicted");
        return vec![Ailment { status, ..Ailment::of_pod(pod, Trouble::Evicted, field) }];
    }
    let is_backing_off =
        || scene.events(&pod.id).any(|event| event.reason == "BackOff" && !scene.is_older(event.last, 5 * MINUTE));
    let has_completed = pod.phase == "Succeeded"
        || (pod.status.at("summary.reason").str() == "Completed" && !has_container_states(pod) && !is_backing_off());
    if has_completed || (pod.deleting && pod.is_live()) {
        return Vec::new();
    }
    let (phase, summary) = (pod.status.get("phase"), pod.status.at("summary.reason"));
    let mut ailments: Vec<_> =
        pod.containers().into_iter().filter_map(|container| of_container(scene, pod, container)).collect();
    if !shows(pod, "state") && ailments.is_empty() {
        let by_row =
            Trouble::of_reason(summary.str()).filter(|_| pod.ready != Some(true)).map(|trouble| (trouble, summary));
        let by_phase = (pod.phase == "Pending").then_some((Trouble::Unscheduled, phase));
        let by_restarts = (pod.restarts > 0 && is_row_flapping(scene, pod)).then_some((Trouble::Flapping, summary));
        ailments
            .extend(by_row.or(by_phase).or(by_restarts).map(|(trouble, field)| Ailment::of_pod(pod, trouble, field)));
    }
    let by_messages =
        || by_messages(scene, pod).into_iter().map(|trouble| Ailment::of_pod(pod, trouble, Field::unknown()));
    match ailments.first_mut() {
        None if is_state_unknown(pod) => ailments.extend(by_messages()),
        None if pod.ready == Some(false) && !pod.has_ended() => {
            let ready = pod.condition("Ready").get("status");
            ailments.push(Ailment { status: "", ..Ailment::of_pod(pod, Trouble::NotReady, ready) });
        }
        // `Pending` is also the phase of a pod that has its node.
        Some(first)
            if first.trouble == Trouble::Unscheduled && !pod.condition("PodScheduled").get("status").is_false() =>
        {
            let later = by_messages().map(|ailment| ailment.trouble).find(|trouble| *trouble != Trouble::Unscheduled);
            let is_placed = !scene.node_name(pod).is_empty() || pod.condition("PodScheduled").get("status").is_true();
            first.trouble = later.unwrap_or(if is_placed { Trouble::Setup } else { Trouble::Unscheduled });
        }
        _ => {}
    }
    ailments.sort_by_key(|ailment| ailment.trouble);
    ailments
}

/// An evicted pod that exits cleanly is `Succeeded`, and only a condition or an event tells.
fn eviction<'a>(scene: &Scene<'a>, pod: &Pod<'a>) -> Option<Field<'a>> {
    let (reason, disruption) = (pod.status.get("reason"), pod.condition("DisruptionTarget").get("reason"));
    let is_told = || scene.clues(&pod.id).iter().any(|clue| clue.stage() == Stage::Eviction);
    match Trouble::of_reason(reason.str()) {
        Some(Trouble::Evicted) => Some(reason),
        _ if is_left_like_evicted_replica(scene, pod) => Some(pod.status.at("summary.reason")),
        _ if !pod.has_ended() => None,
        _ if is_told()
            || (disruption.str() == "TerminationByKubelet"
                && !matches!(reason.str(), "Terminated" | "NodeShutdown")) =>
        {
            Some(disruption)
        }
        _ => None,
    }
}

/// Newer releases list an evicted pod by how its container ended. One that crashed would have been restarted.
fn is_left_like_evicted_replica(scene: &Scene<'_>, pod: &Pod<'_>) -> bool {
    if pod.restarts != 0 || pod.status.at("summary.reason").str() != "Error" || has_container_states(pod) {
        return false;
    }
    let stem = owners::name_stem(pod.name());
    let is_evicted =
        |other: &Pod<'_>| owners::name_stem(other.name()) == stem && other.status.get("reason").str() == "Evicted";
    scene.pods.named_like(pod.namespace(), stem).iter().take(100).any(is_evicted)
}

fn of_container<'a>(scene: &Scene<'a>, pod: &Pod<'a>, container: Container<'a>) -> Option<Ailment<'a>> {
    let state = container.status.get("state");
    let (waiting, ended, last) = (state.get("waiting"), state.get("terminated"), container.last_end());
    let never_ran = Trouble::of_reason(last.get("reason").str()) == Some(Trouble::Start);
    let crash = if never_ran { Trouble::Start } else { Trouble::Crash };
    let (trouble, field) = if waiting.exists() {
        let trouble = Trouble::of_reason(waiting.get("reason").str()).unwrap_or(Trouble::Start);
        // The others only wait for an init container.
        let is_bystander = waiting.get("reason").str() == "PodInitializing" && !is_first_to_run(pod, &container);
        (
            Some(if trouble == Trouble::Crash { crash } else { trouble }).filter(|_| !is_bystander)?,
            waiting.get("reason"),
        )
    } else if ended.exists() {
        let may_end = (container.is_init && !container.is_sidecar()) || container.restarts() == 0 || pod.has_ended();
        let is_clean = ended.get("exitCode").int().map_or(ended.get("reason").str() == "Completed", |code| code == 0);
        (Some(crash).filter(|_| !(may_end && is_clean))?, ended.get("reason"))
    } else if container.status.get("ready").is_false() {
        let has_crashed = last.exists() && !scene.is_older(last.get("finishedAt").when(), 10 * MINUTE);
        if has_crashed { (crash, last.get("reason")) } else { (Trouble::NotReady, container.status.get("ready")) }
    } else if !state.exists() && last.exists() && pod.ready != Some(true) {
        (crash, last.get("reason"))
    } else {
        (restart_trouble(scene, pod, &container)?, last.get("reason"))
    };
    Some(Ailment { trouble, status: if trouble == Trouble::NotReady { "" } else { field.str() }, container, field })
}

fn is_first_to_run(pod: &Pod<'_>, container: &Container<'_>) -> bool {
    let is_done = |status: Field<'_>| {
        status.at("state.terminated.exitCode").int() == Some(0)
            || status.get("started").is_true() && status.get("ready").is_true()
    };
    let unfinished = pod.status.get("initContainerStatuses").items().find(|status| !is_done(*status));
    unfinished.is_none_or(|status| status.get("name").str() == container.name)
}

fn restart_trouble<'a>(scene: &Scene<'a>, pod: &Pod<'a>, container: &Container<'a>) -> Option<Trouble> {
    let last = container.last_end();
    let ended = last.get("finishedAt").when();
    let is_oom = last.get("reason").str() == "OOMKilled";
    let lasted = scene.age(last.get("startedAt").when()).zip(scene.age(ended)).map(|(start, end)| start - end);
    let is_due_again =
        !scene.is_older(ended, lasted.map_or(2 * MINUTE, |lasted| (2 * lasted).clamp(MINUTE, 10 * MINUTE)));
    let repeats = container.restarts() >= if is_oom { 2 } else { 3 };
    if last.exists() && ((repeats && is_due_again) || is_killed_by_probe(scene, pod)) {
        return Some(Trouble::Flapping);
    }
    let is_recent = scene.is_excerpt || !scene.is_older(ended, 24 * HOUR);
    let is_lasting = scene.is_excerpt || (repeats && !scene.is_older(ended, HOUR));
    (is_oom && is_recent).then_some(if is_lasting { Trouble::Flapping } else { Trouble::Recovered })
}

fn is_row_flapping(scene: &Scene<'_>, pod: &Pod<'_>) -> bool {
    let last = pod.status.at("summary.lastRestart").when();
    let has_clues =
        || scene.is_excerpt && scene.clues(&pod.id).iter().any(|clue| Trouble::Crash.stages().contains(&clue.stage()));
    (pod.restarts >= 3 && (scene.is_within(last, 2 * MINUTE) || has_clues())) || is_killed_by_probe(scene, pod)
}

fn is_killed_by_probe(scene: &Scene<'_>, pod: &Pod<'_>) -> bool {
    let kills = |clue: &&Clue<'_>| clue.stage() == Stage::Probe && clue.get("probe").eq_ignore_ascii_case("liveness");
    scene.clues(&pod.id).iter().filter(kills).any(|clue| clue.count >= 4 && scene.is_fresh(clue, 2 * MINUTE))
}

/// Without a status, the last stage that failed and that no later event shows to have passed.
fn by_messages(scene: &Scene<'_>, pod: &Pod<'_>) -> Vec<Trouble> {
    let passed = |stage: Stage| match stage {
        Stage::Scheduling => &["Scheduled", "Pulling", "Pulled", "Started"][..],
        Stage::PodSetup | Stage::ImagePull | Stage::ContainerStart => &["Started"],
        _ => &[],
    };
    let order = |time, loc| (scene.recency(time), loc);
    let is_past = |clue: &Clue<'_>| {
        let later = scene.events(&pod.id).filter(|event| order(event.last, event.loc) > order(clue.time, clue.loc));
        clue.origin == Origin::Event
            && later.into_iter().any(|event| passed(clue.stage()).contains(&event.reason.as_str()))
    };
    let is_believed = |clue: &Clue<'_>| {
        // The kubelet misses a pull secret even where no image needs one.
        let is_moot =
            clue.hit.name() == "missing-secret" || (pod.phase == "Running" && clue.stage() <= Stage::PodSetup);
        let is_shown = !is_moot && (scene.is_excerpt || clue.origin != Origin::ContainerLog);
        // A probe fails once or twice while any container starts or stops.
        let is_change = |event: &Event| {
            (event.reason == "Started" && event.count < 2) || event.message.starts_with("Stopping container")
        };
        let is_start_up = clue.stage() == Stage::Probe && clue.count < 3 && scene.events(&pod.id).any(is_change);
        clue.stage() == Stage::Eviction
            || (is_shown && !is_start_up && scene.is_fresh(clue, 15 * MINUTE) && !is_past(clue))
    };
    // One line can match signatures of several stages, and the heaviest says what it is.
    let clues = scene
        .clues(&pod.id)
        .iter()
        .filter(|clue| is_believed(clue))
        .sorted_by_key(|clue| -clue.weight())
        .unique_by(|clue| clue.loc);
    let mut troubles: Vec<_> =
        clues.filter_map(|clue| Some((order(clue.time, clue.loc), Trouble::of_stage(clue.stage())?))).collect();
    troubles.sort_by(|a, b| b.cmp(a));
    let is_backing_off = scene
        .events(&pod.id)
        .any(|event| event.message.starts_with("Back-off restarting") && !scene.is_older(event.last, 15 * MINUTE));
    let troubles = troubles.into_iter().map(|(_, trouble)| trouble).chain(is_backing_off.then_some(Trouble::Crash));
    let is_running = |trouble: &Trouble| matches!(trouble, Trouble::Crash | Trouble::NotReady);
    let troubles: Vec<Trouble> = troubles
        .map(|trouble| if is_backing_off && is_running(&trouble) { Trouble::Crash } else { trouble })
        .unique()
        .collect();
    // Nameless messages may be of several pods.
    if pod.name().is_empty() { troubles } else { troubles.into_iter().take(1).collect() }
}
