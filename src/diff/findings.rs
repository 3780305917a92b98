//! Which findings are new, gone and still there, and which the other side could not have shown.

use super::Side;
use crate::bundle::{self, Role};
use crate::cluster::{Cluster, Kind, Log, LogSubject, Lookup, ObjectRef, owners};
use crate::diagnose::{Finding, State, Symptom};
use crate::syntax::{FileId, Loc};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

/// Those that are gone or unchecked are the old side's, and the others the new side's.
#[derive(Default)]
pub struct Findings<'a> {
    pub new: Vec<&'a Finding>,
    pub gone: Vec<&'a Finding>,
    pub remaining: Vec<&'a Finding>,
    /// In the old input. The new one lacks what would show it.
    pub unchecked: Vec<&'a Finding>,
    /// In the new input. The old one lacks what would show it.
    pub undated: Vec<&'a Finding>,
}

/// An object's identity across captures, between which pods are replaced.
type Key<'a> = (&'a str, &'a str, &'a str);

fn key(id: &ObjectRef) -> Key<'_> {
    (&id.kind, &id.namespace, if id.kind == "Pod" { owners::name_stem(&id.name) } else { &id.name })
}

pub fn compare<'a>(old: Side<'a>, new: Side<'a>) -> Findings<'a> {
    let (old, new) = (Witness::new(old), Witness::new(new));
    let mut findings = Findings::default();
    for finding in old.standing() {
        match new.state_of(finding) {
            Some(State::Active | State::Latent) => {}
            None if !new.could_show(finding, &old) => findings.unchecked.push(finding),
            Some(State::Resolved) | None => findings.gone.push(finding),
        }
    }
    for finding in new.standing() {
        match old.state_of(finding) {
            Some(State::Active | State::Latent) => findings.remaining.push(finding),
            None if !old.could_show(finding, &new) => findings.undated.push(finding),
            Some(State::Resolved) | None => findings.new.push(finding),
        }
    }
    // With less to go on, one side may have given the same trouble another name.
    let victims = |all: &[&'a Finding]| all.iter().flat_map(|finding| victims(finding)).map(key).collect();
    let [unchecked, undated]: [FxHashSet<Key<'a>>; 2] = [victims(&findings.unchecked), victims(&findings.undated)];
    findings.undated.extend(findings.new.extract_if(.., |finding| hurts_one_of(finding, &unchecked)));
    findings.unchecked.extend(findings.gone.extract_if(.., |finding| hurts_one_of(finding, &undated)));
    findings
}

/// What the cause hurts directly.
fn victims(finding: &Finding) -> impl Iterator<Item = &ObjectRef> {
    finding.chain.iter().filter(|link| link.parent.is_none()).flat_map(|link| &link.objects)
}

fn hurts_one_of<'a>(finding: &'a Finding, objects: &FxHashSet<Key<'a>>) -> bool {
    victims(finding).any(|id| objects.contains(&key(id)))
}

/// Where a line of evidence comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source<'a> {
    Events,
    PodLog(Key<'a>),
    NodeLog(&'a str),
    NodeFiles(&'a str),
    /// A file that a rule names by its path, of which this is the last part.
    File(&'a str),
}

struct Witness<'a> {
    side: Side<'a>,
    /// The state of each cause on each object that it blames (`true`) or affects.
    states: FxHashMap<(&'a str, Option<Key<'a>>, bool), State>,
    suffering: FxHashSet<Key<'a>>,
    sources: FxHashSet<Source<'a>>,
    logs: FxHashMap<FileId, Vec<(u32, Source<'a>)>>,
    events: FxHashSet<Loc>,
}

impl<'a> Witness<'a> {
    fn new(side: Side<'a>) -> Self {
        let Side { cluster, diagnosis } = side;
        let mut states = FxHashMap::default();
        for finding in diagnosis.findings.iter().sorted_by_key(|finding| finding.state == State::Resolved) {
            let affected = finding.affects.iter().map(|id| (Some(key(id)), false));
            for (object, is_blamed) in affected.chain([(finding.object.as_ref().map(key), true)]) {
                states.entry((finding.id.as_str(), object, is_blamed)).or_insert(finding.state);
            }
        }
        let active = diagnosis.findings.iter().filter(|finding| finding.state == State::Active);
        let unexplained = diagnosis.unexplained.iter().flat_map(|symptom| &symptom.objects);
        let logs = cluster.logs.iter().filter_map(|log| {
            let source = match &log.subject {
                LogSubject::Container { pod, .. } => Source::PodLog(key(pod)),
                LogSubject::Node { node, .. } => Source::NodeLog(node),
                _ => return None,
            };
            Some((log.file, (log.tail.last().map_or(0, |last| last.loc.line), source)))
        });
        let logs: FxHashMap<_, _> = logs.into_group_map().into_iter().collect();
        let has_events = !cluster.events.is_empty() || cluster.listings.iter().any(|listing| listing.kind == "Event");
        let sources = logs.values().flatten().map(|(_, source)| *source).chain(has_events.then_some(Source::Events));
        let sources = sources
            .chain(cluster.hosts.iter().map(|host| Source::NodeFiles(&host.name)))
            .chain(cluster.sources.iter().map(|(_, source)| Source::File(last_part(&source.path))));
        Self {
            side,
            states,
            suffering: active.flat_map(|finding| &finding.affects).chain(unexplained).map(key).collect(),
            sources: sources.collect(),
            events: cluster.events.iter().filter(|event| event.warning).map(|event| event.loc).collect(),
            logs,
        }
    }

    fn standing(&self) -> impl Iterator<Item = &'a Finding> + use<'a> {
        self.side.diagnosis.findings.iter().filter(|finding| finding.state != State::Resolved)
    }

    /// The blame may move, as from one workload to the registry that stops several, so a common victim counts too.
    fn state_of(&self, finding: &'a Finding) -> Option<State> {
        let id = finding.id.as_str();
        let same = self.states.get(&(id, finding.object.as_ref().map(key), true));
        let is_still_there = |object: &ObjectRef| self.side.cluster.object(object).is_some() && !is_workload(object);
        let by_victim = || finding.affects.iter().find_map(|victim| self.states.get(&(id, Some(key(victim)), false)));
        same.or_else(|| by_victim().filter(|_| !finding.object.as_ref().is_some_and(is_still_there))).copied()
    }

    /// Whether this side would have had the other's finding, had its cause been there.
    fn could_show(&self, finding: &'a Finding, other: &Self) -> bool {
        let (cluster, theirs) = (self.side.cluster, other.side.cluster);
        let is_known = |cluster: &Cluster, id: &ObjectRef| {
            !matches!(cluster.lookup(&id.kind, &id.namespace, &id.name), Lookup::Unknown)
        };
        let first = || finding.chain.iter().filter(|link| link.parent.is_none());
        let victims = || victims(finding);
        let is_seen = |id: &ObjectRef| {
            let replicas =
                || cluster.named_like("Pod", &id.namespace, key(id).2).iter().any(|pod| key(&pod.id) == key(id));
            is_known(cluster, id) || (id.kind == "Pod" && replicas())
        };
        if !victims().all(is_seen) {
            return false;
        }
        let is_quiet = |symptom| {
            use Symptom::*;
            matches!(
                symptom,
                PodLogsErrors | PodAtRisk | Warning | RequestRefused | ApiUnavailable | ServiceUnreachable
            )
        };
        let shows_in_status = victims().next().is_some() && !first().any(|link| is_quiet(link.symptom));
        let still_suffers = victims().any(|id| self.suffering.contains(&key(id)));
        if shows_in_status && !still_suffers {
            return true;
        }
        let namespace = finding.object.iter().chain(victims()).next().map_or("", |id| &id.namespace);
        let lists_less =
            |kind: &str| theirs.listing(kind, namespace).is_some() && cluster.listing(kind, namespace).is_none();
        let has_source = |loc: Loc| match (other.source_of(loc), bundle::place(theirs.sources.path(loc.file)).role) {
            (Some(source), _) => self.sources.contains(&source),
            (None, Role::Objects { resource, .. }) => Kind::typed(&resource).is_none_or(|kind| !lists_less(kind.name)),
            (None, _) => victims().next().is_some() || theirs.formats.is_empty() == cluster.formats.is_empty(),
        };
        finding.object.iter().all(|id| is_seen(id) || !is_known(theirs, id))
            && finding.evidence.iter().all(|evidence| has_source(evidence.loc))
            && !(still_suffers && theirs.listings.iter().map(|listing| &*listing.kind).dedup().any(lists_less))
    }

    fn source_of(&self, loc: Loc) -> Option<Source<'a>> {
        let cluster = self.side.cluster;
        let path = cluster.sources.path(loc.file);
        let placement = bundle::place(path);
        let log = || self.logs.get(&loc.file)?.iter().find(|(end, _)| loc.line <= *end).map(|(_, source)| *source);
        let host = || cluster.host(&placement.node).map(|host| Source::NodeFiles(&host.name));
        match placement.role {
            _ if self.events.contains(&loc) => Some(Source::Events),
            Role::Objects { .. } => None,
            _ => log().or_else(|| host().filter(|_| !placement.node.is_empty())).or_else(|| {
                let is_loose = |log: &Log| log.hits.iter().any(|hit| hit.line.loc == loc);
                (!cluster.formats.is_empty() && cluster.logs.iter().any(is_loose))
                    .then(|| Source::File(last_part(path)))
            }),
        }
    }
}

fn is_workload(id: &ObjectRef) -> bool {
    id.kind == "Pod" || owners::WORKLOAD_KINDS.contains(&id.kind.as_str())
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '!']).next().unwrap_or(path)
}
