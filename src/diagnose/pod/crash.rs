//! Why a container that did start crashes, restarts or is not ready.

use super::ailment::Trouble;
use super::{Patient, probe, start};
use crate::catalog::{Confidence, Stage};
use crate::cluster::{Log, LogLine, LogSubject};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::scene::{Clue, Origin};
use crate::diagnose::{Evidence, Missing, State, control_plane, network, node, storage};
use itertools::Itertools;

/// What a program printed further back than this, it survived.
const LAST_LINES: u32 = 300;
const LONGEST_LINE: usize = 300;

pub fn why(patient: &Patient<'_, '_>) -> Why {
    if is_oom_killed(patient) {
        let is_over = patient.ailment.trouble == Trouble::Recovered;
        let ended = patient.container().last_end().get("finishedAt").when();
        let root = out_of_memory(patient).state(if is_over { State::Resolved } else { State::Active });
        return Root { ended, ..root }.since(ended.filter(|_| is_over)).into();
    }
    let never_ran = || {
        patient.clues_to(Stage::ContainerStart).find(|clue| {
            clue.origin != Origin::NodeLog && !clue.text.contains(" probe ") && is_of_last_run(patient, clue)
        })
    };
    let (logged, guess) = by_log(patient);
    let deeper = never_ran()
        .and_then(|clue| start::explain(patient, clue).answer())
        .or_else(|| probe::wrong_protocol(patient).map(Why::from))
        .or_else(|| control_plane::why_component_fails(patient))
        .or(logged)
        .or_else(|| storage::selinux::denial_of(patient, None).map(Why::from))
        .or_else(|| probe::wrong_port(patient).map(Why::from))
        .or_else(|| network::dependency::why_by_settings(patient))
        .unwrap_or_default();
    let guess = guess.filter(|_| !matches!(patient.ailment.trouble, Trouble::NotReady) || !patient.is_starting);
    deeper.otherwise(guess.or_else(|| last_resort(patient)).map(|root| control_plane::component::recast(patient, root)))
}

/// An error in starting explains a crash loop only where no run shows that it was overcome.
fn is_of_last_run(patient: &Patient<'_, '_>, clue: &Clue<'_>) -> bool {
    let has_run = patient.container().last_end().get("exitCode").int().is_some_and(|code| !matches!(code, 126..=128));
    let ended = patient.scene.recency(patient.container().last_end().get("finishedAt").when());
    let is_later = ended.is_some() && patient.scene.recency(clue.time) > ended;
    clue.origin != Origin::Event || is_later || !(has_run || patient.ailment.trouble == Trouble::NotReady)
}

/// Exit code 137 alone is any SIGKILL.
fn is_oom_killed(patient: &Patient<'_, '_>) -> bool {
    let status = patient.container().status;
    let reasons =
        [status.at("state.terminated.reason"), patient.container().last_end().get("reason"), patient.ailment.field];
    patient.ailment.trouble != Trouble::NotReady && reasons.iter().any(|reason| reason.str().ends_with("OOMKilled"))
}

pub fn out_of_memory(patient: &Patient<'_, '_>) -> Root {
    let (container, end) = (patient.container(), patient.container().last_end());
    let limit = container.spec("resources.limits.memory");
    let root = patient
        .root("container/oom-killed", Confidence::Confirmed)
        .cite(end.get("reason"))
        .cite(limit)
        .cite(patient.ailment.field);
    let root = root.text("limit", limit.str());
    // Without a limit, it was the node that ran out.
    if limit.is_absent() {
        root.flag("unlimited", true).sure(Confidence::Likely).or_else(&["node/memory-pressure"])
    } else {
        root
    }
}

/// The heaviest of the last things printed that leads anywhere, and the best guess among the others.
fn by_log(patient: &Patient<'_, '_>) -> (Option<Why>, Option<Root>) {
    let is_late = |clue: &&Clue<'_>| {
        clue.lines_from_end < LAST_LINES && !matches!(clue.stage(), Stage::Nothing | Stage::Probe | Stage::Cluster)
    };
    let told =
        patient.clues_to(Stage::ContainerRun).filter(|clue| matches!(clue.origin, Origin::Event | Origin::Status));
    let clues = patient.printed().filter(is_late).chain(told).sorted_by_key(|clue| -clue.weight());
    let mut answers = clues
        .unique_by(|clue| (clue.hit.cause().to_owned(), clue.hit.captures.clone()))
        .map(|clue| explain(patient, clue));
    let mut guess = None;
    let firm = answers.find(|why| {
        guess = guess.take().or_else(|| why.otherwise.clone());
        !why.roots.is_empty() || !why.because.is_empty()
    });
    (firm, guess)
}

fn explain<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Why {
    match clue.hit.cause() {
        _ if network::dependency::is_failed_call(clue) => network::dependency::why_call_fails(patient, clue),
        _ if storage::file_error::is_file_error(clue) => storage::file_error::why(patient, clue),
        "container/port-in-use" => port_in_use(patient, clue).into(),
        "container/exits" => {
            Why::default().otherwise(exits(patient).quoting(clue).text("line", clue.excerpt()).sure(Confidence::Likely))
        }
        "container/oom-killed" => {
            patient.root_of(clue).text("limit", patient.container().spec("resources.limits.memory").str()).into()
        }
        _ if clue.stage() == Stage::Request => {
            crate::diagnose::admission::explain(patient.scene, &patient.pod.id, clue)
        }
        _ if clue.stage() == Stage::ContainerRun => {
            patient.root_of(clue).text("image", patient.container().spec("image").str()).into()
        }
        _ if clue.stage() <= Stage::ContainerStart && clue.stage() != Stage::Scheduling => {
            start::explain(patient, clue)
        }
        _ => Why::default(),
    }
}

fn port_in_use<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Root {
    let own = patient.container().name;
    let with_port =
        patient.printed().filter(|other| other.hit.cause() == clue.hit.cause()).find_map(|other| other.hit.get("port"));
    let port = with_port
        .or_else(|| patient.container().spec("ports").items().exactly_one().ok()?.get("containerPort").text())
        .unwrap_or("");
    let listens = |name: &str| {
        patient
            .clues
            .iter()
            .find(|other| probe::is_listening(other) && other.container == name && other.get("port") == port)
    };
    let others: Vec<_> = patient
        .pod
        .containers()
        .into_iter()
        .filter(|other| other.name != own && (!other.is_init || other.is_sidecar()))
        .collect();
    let declares =
        |other: &crate::cluster::Container<'a>| other.spec("ports").find("containerPort", port).get("containerPort");
    let holder = others.iter().find(|other| listens(other.name).is_some() || declares(other).exists());
    let root = patient.root_of(clue).text("port", port).flag("host_network", patient.pod.spec("hostNetwork").is_true());
    match holder {
        Some(holder) => root
            .text("holder", holder.name)
            .cite(listens(holder.name))
            .cite(declares(holder))
            .sure(Confidence::Confirmed),
        None => root.list("others", others.iter().map(|other| other.name)),
    }
}

/// Nothing deeper shows why.
fn last_resort(patient: &Patient<'_, '_>) -> Option<Root> {
    match patient.ailment.trouble {
        Trouble::NotReady => probe::failing(patient),
        _ if node::restart::has_ended(patient.container()) && patient.ailment.trouble != Trouble::Crash => None,
        _ => probe::kills(patient).or_else(|| Some(exits(patient))),
    }
}

fn exits(patient: &Patient<'_, '_>) -> Root {
    let end = patient.container().last_end();
    let code = end.get("exitCode").int();
    let line = last_words(patient);
    let root = patient
        .root("container/exits", Confidence::Likely)
        .cite(line.map(|line| Evidence { loc: line.loc, time: line.time }));
    let root =
        root.count("code", code).flag("clean", code == Some(0)).cite(end.get("exitCode")).cite(patient.ailment.field);
    let root = root.maybe(
        "line",
        line.map(|line| line.text.trim()).filter(|text| text.len() <= LONGEST_LINE).or(end.get("message").non_empty()),
    );
    let logs = Missing::Logs { pod: patient.pod.id.clone(), container: patient.container().name.into() };
    let root = root.lacking(
        (patient.scene.logs(&patient.witness.id).is_empty() && !patient.pod.name().is_empty()).then_some(logs),
    );
    match code {
        Some(126 | 127) => {
            root.recast("container/command-not-runnable", Confidence::Likely).or_else(&["container/exits"])
        }
        Some(137 | 143) => root.flag("killed", true).sure(Confidence::Possible).or_else(&[
            "probe/too-early",
            "container/oom-killed",
            "probe/failing",
        ]),
        Some(code) if code == 0 || line.is_some() => root,
        None if line.is_some() || patient.ailment.status.ends_with("Error") => {
            root.or_else(&["config/bad-address", "config/bad-credentials"])
        }
        Some(_) => root.or_else(&["config/bad-address", "config/bad-credentials", "storage/volume-permission"]),
        None => {
            let ids =
                ["container/oom-killed", "probe/too-early", "container/command-not-runnable", "config/bad-address"];
            root.sure(Confidence::Possible).or_else(&ids).lacking(patient.missing_description())
        }
    }
}

/// The line that says why it died: the last that sounds like an error, or else the last.
fn last_words<'a>(patient: &Patient<'_, 'a>) -> Option<&'a LogLine> {
    const FATAL: [&str; 5] = ["panic:", "fatal", "caused by", "[emerg]", "critical"];
    const ERROR: [&str; 7] = ["error", "exception", "fail", "cannot", "unable", "invalid", "not "];
    let own = patient.container().name;
    let is_running = patient.container().status.at("state.running").exists();
    let logs = patient.scene.logs(&patient.witness.id).iter().filter_map(|log| match &log.subject {
        LogSubject::Container { container, previous, .. }
            if own.is_empty() || container.is_empty() || container == own =>
        {
            Some((*previous != is_running, log))
        }
        _ => None,
    });
    let is_frame = |text: &str| text.starts_with([' ', '\t']) || text.trim().is_empty();
    let lines = |log: &'a Log| log.tail.iter().rev().filter(|line| !is_frame(&line.text));
    let logs: Vec<_> = logs.sorted_by_key(|(is_other_run, _)| *is_other_run).map(|(_, log)| *log).collect();
    let saying = |words: &[&str]| {
        logs.iter()
            .copied()
            .flat_map(lines)
            .find(|line| words.iter().any(|word| line.text.to_lowercase().contains(word)))
    };
    // A trace that was pasted without its command.
    let is_trace = |line: &&LogLine| {
        let first = line.text.split(' ').next().unwrap_or("");
        first == "panic:"
            || (first.len() > "Error:".len() && ["Error:", "Exception:"].iter().any(|end| first.ends_with(end)))
    };
    let pasted = patient
        .scene
        .cluster
        .logs
        .iter()
        .filter(|log| patient.scene.is_excerpt && matches!(log.subject, LogSubject::Loose { .. }));
    let printed = saying(&FATAL).or_else(|| saying(&ERROR)).or_else(|| logs.iter().copied().flat_map(lines).next());
    printed.or_else(|| pasted.flat_map(lines).find(is_trace))
}
