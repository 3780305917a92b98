//! The model with the indexes that the checks share.

mod attribution;
mod cast;
mod clue;
mod index;
pub mod warnings;

pub use clue::{Clue, Origin, of_event, of_log};

use super::scheduling::Replays;
use super::vendor::Verdicts;
use super::{Evidence, Missing};
use crate::catalog::{Catalog, Stage};
use crate::cluster::{Cluster, Event, Host, Log, LogSubject, Lookup, Node, ObjectRef, Pod, Pods, owners};
use crate::syntax::{Field, When};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;

/// More files than this are a collection rather than something that a person picked out.
const MOST_FILES_IN_EXCERPT: usize = 5;

pub struct Scene<'a> {
    pub cluster: &'a Cluster,
    pub catalog: &'a Catalog,
    pub pods: Pods<'a>,
    /// Sorted by name.
    pub nodes: Vec<Node<'a>>,
    /// Someone chose to show these lines, so their age does not make them irrelevant.
    pub is_excerpt: bool,
    pub replays: Replays<'a>,
    pub vendor: Verdicts,
    /// What events, logs and pasted lines say about each object, in input order.
    clues: BTreeMap<ObjectRef, Vec<Clue<'a>>>,
    logs: FxHashMap<ObjectRef, Vec<&'a Log>>,
    /// The pods that may be ill, so that checks need not read the many others.
    suspects: Vec<usize>,
    indexes: index::Indexes,
}

impl<'a> Scene<'a> {
    pub fn new(cluster: &'a Cluster, catalog: &'a Catalog) -> Self {
        let is_excerpt = cluster.formats.is_empty() && cluster.sources.iter().count() <= MOST_FILES_IN_EXCERPT;
        let (clues, strays) = clue::gather(cluster, catalog, is_excerpt);
        let mut logs: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for log in cluster.logs.iter() {
            if let LogSubject::Container { pod, .. } = &log.subject {
                logs.entry(pod.clone()).or_default().push(log);
            }
        }
        let live_nodes = || cluster.all("Node").par_iter().filter(|node| node.is_live()).map(Node::new).collect();
        let (pods, nodes): (_, Vec<_>) = rayon::join(|| cast::pods(cluster, &clues, &strays, is_excerpt), live_nodes);
        let may_be_ill = |pod: &Pod<'_>| !pod.is_serving() || pod.restarts > 0 || clues.contains_key(&pod.id);
        let suspects = (0..pods.all().len()).into_par_iter().filter(|&index| may_be_ill(&pods.all()[index])).collect();
        let replays = Replays::new(cluster, &nodes, &pods);
        let (vendor, indexes) = Default::default();
        let mut scene =
            Self { cluster, catalog, pods, nodes, is_excerpt, replays, vendor, clues, logs, suspects, indexes };
        for (object, clue) in attribution::attribute(&scene, strays) {
            scene.clues.entry(object).or_default().push(clue);
        }
        scene.vendor = Verdicts::new(&scene);
        scene
    }

    pub fn suspects(&self) -> impl Iterator<Item = &Pod<'a>> + Clone {
        self.suspects.iter().map(|&index| &self.pods.all()[index])
    }

    pub fn clues(&self, id: &ObjectRef) -> &[Clue<'a>] {
        self.clues.get(id).map_or(&[], Vec::as_slice)
    }

    pub fn all_clues(&self) -> impl Iterator<Item = (&ObjectRef, &Clue<'a>)> {
        self.clues.iter().flat_map(|(id, clues)| clues.iter().map(move |clue| (id, clue)))
    }

    /// Every clue to one kind of failure, with its object.
    pub fn clues_to(&self, stage: Stage) -> impl Iterator<Item = (&ObjectRef, &Clue<'a>)> {
        self.all_clues().filter(move |(_, clue)| clue.stage() == stage)
    }

    /// What the signatures make of a status message.
    pub fn read(&self, message: Field<'a>) -> Vec<Clue<'a>> {
        message.non_empty().map_or(Vec::new(), |text| clue::of_status(self.cluster, self.catalog, text, message))
    }

    pub fn logs(&self, pod: &ObjectRef) -> &[&'a Log] {
        self.logs.get(pod).map_or(&[], Vec::as_slice)
    }

    /// An object's events, without those of an earlier object of its name.
    pub fn events(&self, id: &ObjectRef) -> impl DoubleEndedIterator<Item = &'a Event> + use<'a> {
        let cluster = self.cluster;
        cluster.events_of(id).iter().filter(move |event| !clue::is_of_predecessor(cluster, event))
    }

    pub fn last_warning(&self, id: &ObjectRef) -> Option<&'a Event> {
        self.events(id).filter(|event| event.warning).max_by_key(|event| self.recency(event.last))
    }

    pub fn age(&self, when: Option<When>) -> Option<i64> {
        self.cluster.clock.age(when?)
    }

    /// Sorts later times after earlier ones, and unknown ones first.
    pub fn recency(&self, when: Option<When>) -> Option<i64> {
        self.age(when).map(|age| -age)
    }

    /// Known to lie further back than that.
    pub fn is_older(&self, when: Option<When>, seconds: i64) -> bool {
        self.age(when).is_some_and(|age| age > seconds)
    }

    /// Known to lie within that. A clock that is only the newest time in an excerpt knows no such thing.
    pub fn is_within(&self, when: Option<When>, seconds: i64) -> bool {
        let is_measured = matches!(when, Some(When::Ago(_))) || self.cluster.clock.stated || !self.is_excerpt;
        is_measured && self.age(when).is_some_and(|age| age <= seconds)
    }

    /// The clue may still be true: it is no older than that, or ends its log.
    pub fn is_fresh(&self, clue: &Clue<'_>, seconds: i64) -> bool {
        self.is_excerpt || self.age(clue.time).map_or(clue.lines_from_end < 50, |age| age <= seconds)
    }

    pub fn node(&self, name: &str) -> Option<&Node<'a>> {
        self.nodes.binary_search_by(|node| node.name().cmp(name)).ok().map(|index| &self.nodes[index])
    }

    /// The pod's node, from its spec or else its events.
    pub fn node_name(&self, pod: &Pod<'a>) -> &'a str {
        let in_event = |event: &'a Event| match event.reason.as_str() {
            "Scheduled" => event.message.rsplit_once(" to ").map(|(_, node)| node.trim()),
            _ => Some(event.host.as_str()).filter(|host| !host.is_empty()),
        };
        if pod.node.is_empty() && !pod.is_whole() {
            self.events(&pod.id).find_map(in_event).unwrap_or("")
        } else {
            pod.node
        }
    }

    /// Evidence from the pod's node, and from machines that the input does not name.
    pub fn hosts_of(&self, pod: &Pod<'a>) -> Vec<&'a Host> {
        match self.node_name(pod) {
            "" => self.cluster.hosts.iter().collect(),
            node => [node, ""].into_iter().filter_map(|name| self.cluster.host(name)).collect(),
        }
    }

    pub fn workload_of(&self, pod: &Pod<'_>) -> Option<ObjectRef> {
        let owner = pod.owner.as_ref().filter(|owner| owners::WORKLOAD_KINDS.contains(&owner.kind.as_str()))?;
        Some(owners::top(self.cluster, owner))
    }

    pub fn is_absent(&self, id: &ObjectRef) -> bool {
        matches!(self.cluster.lookup(&id.kind, &id.namespace, &id.name), Lookup::Absent(_))
    }

    /// Someone pasted a table of a kind without its command, and most likely the whole table.
    pub fn seems_listed(&self, kind: &str) -> bool {
        self.is_excerpt && self.cluster.live(kind).any(|object| object.at("columns").exists())
    }

    /// The listing to ask for, unless the input has it.
    pub fn unlisted(&self, kind: &str, namespace: &str) -> Option<Missing> {
        self.cluster
            .listing(kind, namespace)
            .is_none()
            .then(|| Missing::Listing { kind: kind.into(), namespace: namespace.into() })
    }

    /// The names of the live objects of a kind in a namespace.
    pub fn names(&self, kind: &str, namespace: &str) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.cluster.in_namespace(kind, namespace).filter(|object| object.is_live()).map(|object| object.name())
    }
}

impl From<&Event> for Evidence {
    fn from(event: &Event) -> Self {
        Self { loc: event.loc, time: event.last }
    }
}
