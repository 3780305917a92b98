//! Whether a probe, rather than the program, is at fault.

use super::Patient;
use super::ailment::Trouble;
use crate::catalog::{Confidence, Stage};
use crate::diagnose::graph::Root;
use crate::diagnose::scene::{Clue, MINUTE};
use crate::syntax::Field;

/// Until then, a program that refuses a probe may only be starting.
const PATIENCE: i64 = MINUTE;

pub fn is_listening(clue: &Clue<'_>) -> bool {
    clue.is("probe/wrong-port", "listening")
}

/// A failed probe, with its settings where the input shows them.
struct Failure<'p, 'a> {
    clue: &'p Clue<'a>,
    kind: String,
    spec: Field<'a>,
}

impl<'a> Failure<'_, 'a> {
    fn port(&self) -> Field<'a> {
        let handlers = ["httpGet", "tcpSocket", "grpc"].map(|handler| self.spec.get(handler).get("port"));
        handlers.into_iter().find(|port| port.exists()).unwrap_or(Field::unknown())
    }

    fn setting(&self, name: &str, default: i64) -> i64 {
        self.spec.get(name).int().unwrap_or(default)
    }

    fn is_unanswered(&self) -> bool {
        matches!(self.clue.hit.name(), "refused" | "timeout")
    }

    fn root(&self, patient: &Patient<'_, 'a>, id: &str, confidence: Confidence) -> Root {
        let root =
            patient.root_of(self.clue).recast(id, confidence).text("probe", &self.kind).text("port", self.port().str());
        root.text("path", self.spec.at("httpGet.path").str()).flag("kills", self.kind != "readiness")
    }
}

/// The latest failure of each probe, those that kill first.
fn failures<'p, 'a>(patient: &'p Patient<'_, 'a>) -> Vec<Failure<'p, 'a>> {
    let mut failures: Vec<Failure<'p, 'a>> = Vec::new();
    let is_current =
        |clue: &&Clue<'a>| patient.scene.is_fresh(clue, 30 * MINUTE) && !clue.is("probe/failing", "killed");
    // A probe is refused once or twice while any program starts, so repeats count for more than recency.
    let mut clues: Vec<_> = patient.clues_to(Stage::Probe).filter(is_current).collect();
    clues.sort_by_key(|clue| clue.count < 3);
    for clue in clues {
        let kind = clue.get("probe").to_lowercase();
        if !failures.iter().any(|failure| failure.kind == kind) {
            failures.push(Failure { clue, spec: patient.container_in(clue).spec(&format!("{kind}Probe")), kind });
        }
    }
    failures.sort_by_key(|failure| failure.kind == "readiness");
    failures
}

/// The failures that account for the state: a crash only where a probe did the killing.
fn deciding<'p, 'a>(patient: &'p Patient<'_, 'a>) -> Vec<Failure<'p, 'a>> {
    let mut failures = failures(patient);
    if patient.ailment.trouble != Trouble::NotReady {
        let is_told = patient.clues_to(Stage::Probe).any(|clue| clue.is("probe/failing", "killed"));
        let code = patient.container().last_end().get("exitCode").int();
        let could_kill = |failure: &Failure<'_, '_>| {
            let often_enough = i64::from(failure.clue.count) >= failure.setting("failureThreshold", 3);
            failure.kind != "readiness"
                && (is_told || code.is_none() || (often_enough && matches!(code, Some(0 | 2 | 137 | 143))))
        };
        failures.retain(could_kill);
    }
    failures
}

pub fn wrong_protocol(patient: &Patient<'_, '_>) -> Option<Root> {
    let failure = deciding(patient).into_iter().find(|failure| failure.clue.hit.cause() == "probe/wrong-protocol")?;
    let confidence = failure.clue.hit.pattern.signature.confidence;
    Some(
        failure
            .root(patient, "probe/wrong-protocol", confidence)
            .cite(failure.spec.at("httpGet.scheme"))
            .cite(failure.spec),
    )
}

pub fn wrong_port(patient: &Patient<'_, '_>) -> Option<Root> {
    let failures = deciding(patient);
    if let Some(told) = failures.iter().find(|failure| failure.clue.hit.cause() == "probe/wrong-port") {
        return Some(told.root(patient, "probe/wrong-port", Confidence::Confirmed).cite(told.port()));
    }
    failures.iter().filter(|failure| failure.is_unanswered()).find_map(|failure| {
        let container = patient.container_in(failure.clue);
        let declared = container.spec("ports");
        let named = declared.find("name", failure.port().str()).get("containerPort");
        let probed = [named.str(), failure.port().str(), failure.clue.get("port")]
            .into_iter()
            .find(|port| port.parse::<u16>().is_ok())?;
        let listening: Vec<_> = patient.printed().filter(|clue| is_listening(clue)).collect();
        let is_declared =
            patient.pod.containers().iter().any(|other| other.spec("ports").find("containerPort", probed).exists());
        // A service mesh sends every probe through its own sidecar.
        if listening.iter().any(|clue| clue.get("port") == probed)
            || failure.spec.at("httpGet.path").str().starts_with("/app-health/")
        {
            return None;
        }
        let other_probe_passes = container.status.get("ready").is_true() && container.spec("readinessProbe").exists();
        let confidence = match (listening.is_empty(), is_declared) {
            (true, true) => return None,
            (true, false) if declared.items().next().is_none() || is_too_soon(patient, failure) => return None,
            (true, false) if !other_probe_passes => Confidence::Likely,
            (false, true) if failure.clue.count < 3 => return None,
            (false, true) => Confidence::Likely,
            _ => Confidence::Confirmed,
        };
        let served = listening
            .iter()
            .map(|clue| clue.get("port"))
            .chain(declared.items().map(|port| port.get("containerPort").str()));
        let root = failure
            .root(patient, "probe/wrong-port", confidence)
            .text("port", probed)
            .list("ports", served.filter(|port| *port != probed));
        Some(
            root.cite_first(failure.port())
                .cite(listening.first().copied())
                .cite(declared.items().next())
                .or_else(&["probe/too-early", "probe/failing"]),
        )
    })
}

fn is_too_soon(patient: &Patient<'_, '_>, failure: &Failure<'_, '_>) -> bool {
    let running_since = patient.container().status.at("state.running.startedAt").when();
    let is_young = running_since.map_or(patient.is_starting, |since| {
        patient.scene.is_within(Some(since), PATIENCE + failure.setting("initialDelaySeconds", 0))
    });
    patient.ailment.trouble == Trouble::NotReady && is_young && failure.clue.count < 8
}

/// A liveness or startup probe that restarts the container.
pub fn kills(patient: &Patient<'_, '_>) -> Option<Root> {
    let Some(failure) = deciding(patient).into_iter().next() else {
        let told = patient.clues_to(Stage::Probe).find(|clue| clue.is("probe/failing", "killed"))?;
        return Some(patient.root_of(told).flag("kills", true));
    };
    if !failure.is_unanswered() {
        return Some(as_failing(patient, &failure).or_else(&["probe/too-early"]));
    }
    let allowed = failure.setting("initialDelaySeconds", 0)
        + failure.setting("periodSeconds", 10) * failure.setting("failureThreshold", 3);
    let root = failure.root(patient, "probe/too-early", Confidence::Likely).or_else(&[
        "probe/wrong-port",
        "probe/failing",
        "container/exits",
    ]);
    let root = root.flag("signalled", matches!(patient.container().last_end().get("exitCode").int(), Some(137 | 143)));
    let root = root
        .count("allowed", failure.spec.exists().then_some(allowed))
        .count("timeout", failure.spec.get("timeoutSeconds").int());
    let root = root
        .count("delay", failure.spec.get("initialDelaySeconds").int())
        .text("cpu", patient.container().spec("resources.limits.cpu").str());
    Some(
        root.cite(failure.spec.get("initialDelaySeconds"))
            .cite(failure.spec)
            .cite(patient.container().last_end().get("exitCode")),
    )
}

/// A probe that keeps a running container from being ready.
pub fn failing(patient: &Patient<'_, '_>) -> Option<Root> {
    let Some(failure) = deciding(patient).into_iter().find(|failure| !is_too_soon(patient, failure)) else {
        let spec = patient.container().spec("readinessProbe");
        let guess = patient
            .root("probe/failing", Confidence::Possible)
            .text("probe", "readiness")
            .cite(patient.ailment.field)
            .cite(spec);
        let is_untold = spec.exists()
            && !patient.is_starting
            && failures(patient).is_empty()
            && patient.container().status.at("state.running").exists();
        return is_untold
            .then(|| guess.or_else(&["probe/wrong-port", "probe/wrong-protocol", "workload/dependency-unhealthy"]));
    };
    match failure.clue.hit.name() {
        _ if failure.kind != "readiness" && failure.is_unanswered() => kills(patient),
        "refused" => Some(as_failing(patient, &failure).or_else(&[
            "probe/wrong-port",
            "probe/too-early",
            "workload/dependency-unhealthy",
        ])),
        "timeout" => Some(as_failing(patient, &failure).or_else(&[
            "probe/too-early",
            "probe/wrong-port",
            "network/policy-blocks",
        ])),
        _ => Some(as_failing(patient, &failure)),
    }
}

fn as_failing<'a>(patient: &Patient<'_, 'a>, failure: &Failure<'_, 'a>) -> Root {
    let is_server_error = failure.clue.get("status").starts_with('5');
    let root = failure.root(patient, "probe/failing", Confidence::Likely).flag("server_error", is_server_error);
    let root = root.cite(failure.spec.at("httpGet.path")).cite(failure.spec);
    if is_server_error { root.or_else(&["workload/dependency-unhealthy"]) } else { root }
}
