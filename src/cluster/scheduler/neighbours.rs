//! The filters that look at other pods: affinity, anti-affinity and topology spread.

use super::demand::REQUIRED;
use super::{Demand, Obstacle, indexes};
use crate::cluster::{Cluster, Labels, Node, Pod, Pods, Requirement, Selector};
use crate::syntax::Field;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffinityTerm<'a> {
    /// `None` matches no pod.
    pub selector: Option<Selector<'a>>,
    pub topology_key: &'a str,
    namespaces: Vec<String>,
    namespace_selector: Option<Selector<'a>>,
}

impl<'a> AffinityTerm<'a> {
    pub fn of(term: Field<'a>, owner: &Pod<'a>) -> Self {
        let namespace_selector = selector_in(term.get("namespaceSelector"));
        let mut namespaces: Vec<String> = term.get("namespaces").texts().map(String::from).collect();
        if namespaces.is_empty() && namespace_selector.is_none() {
            namespaces.push(owner.namespace().into());
        }
        let selector = selector_in(term.get("labelSelector"));
        Self { selector, topology_key: term.get("topologyKey").str(), namespaces, namespace_selector }
    }

    fn covers(&self, cluster: &Cluster, namespace: &str, labels: &Labels<'_>) -> bool {
        let is_selected = |selector: &Selector<'_>| {
            selector.is_empty()
                || cluster.get("Namespace", "", namespace).is_some_and(|n| selector.matches(&n.labels()))
        };
        self.selector.as_ref().is_some_and(|selector| selector.matches(labels))
            && (self.namespaces.iter().any(|name| name == namespace)
                || self.namespace_selector.as_ref().is_some_and(is_selected))
    }

    /// The pods that it matches, placed or not.
    pub fn pods<'p>(&self, cluster: &Cluster, pods: &'p Pods<'a>) -> Vec<&'p Pod<'a>> {
        let only = self.namespaces.first().filter(|_| self.namespaces.len() == 1 && self.namespace_selector.is_none());
        let mut found = self.selector.as_ref().map_or(Vec::new(), |s| pods.matching(only.map(String::as_str), s));
        found.retain(|pod| self.covers(cluster, pod.namespace(), &pod.labels));
        found
    }
}

fn selector_in(field: Field<'_>) -> Option<Selector<'_>> {
    field.exists().then(|| Selector::of(field))
}

#[derive(Clone, Debug, Hash)]
pub struct Spread<'a> {
    pub topology_key: &'a str,
    pub max_skew: i64,
    min_domains: i64,
    selector: Selector<'a>,
    honours_selection: bool,
    honours_taints: bool,
}

impl<'a> Spread<'a> {
    /// `None` for a constraint that only scores.
    pub fn of(field: Field<'a>, pod: &Pod<'a>) -> Option<Self> {
        let mut selector = Selector::of(field.get("labelSelector"));
        let own_labels =
            field.get("matchLabelKeys").texts().filter_map(|key| Some(Requirement::equals(key, pod.labels.get(key)?)));
        selector.0.extend(own_labels);
        (field.get("whenUnsatisfiable").str() == "DoNotSchedule").then(|| Self {
            topology_key: field.get("topologyKey").str(),
            max_skew: field.get("maxSkew").int().unwrap_or(1),
            min_domains: field.get("minDomains").int().unwrap_or(1),
            selector,
            honours_selection: field.get("nodeAffinityPolicy").str() != "Ignore",
            honours_taints: field.get("nodeTaintsPolicy").str() == "Honor",
        })
    }

    /// The domains in which one more pod would pass the skew.
    fn crowded(&self, nodes: &[Node<'a>], pods: &Pods<'a>, demand: &Demand<'a>) -> FxHashSet<&'a str> {
        let counts_towards = |node: &Node<'a>| {
            let is_selected = || demand.selector.matches(&node.labels) && demand.affinity.test(node) != Some(false);
            let is_tolerated = || node.taints.iter().all(|t| demand.tolerates(t.key, t.value, t.effect));
            demand.spread.iter().all(|spread| node.labels.get(spread.topology_key).is_some())
                && (!self.honours_selection || is_selected())
                && (!self.honours_taints || is_tolerated())
        };
        let domain = |node: &Node<'a>| node.labels.get(self.topology_key).filter(|_| counts_towards(node));
        let mut counts: FxHashMap<&str, i64> = nodes.iter().filter_map(domain).map(|value| (value, 0)).collect();
        if !self.selector.is_empty() {
            let staying =
                pods.matching(Some(&demand.namespace), &self.selector).into_iter().filter(|pod| !pod.deleting);
            for value in staying.filter_map(|pod| domain(node_of(nodes, pod)?)) {
                *counts.entry(value).or_default() += 1;
            }
        }
        let least =
            if (counts.len() as i64) < self.min_domains { 0 } else { counts.values().copied().min().unwrap_or(0) };
        let own = i64::from(self.selector.matches(&demand.labels));
        counts.into_iter().filter(|(_, count)| count + own - least > self.max_skew).map(|(value, _)| value).collect()
    }
}

/// `nodes` are sorted by name.
fn node_of<'n, 'a>(nodes: &'n [Node<'a>], pod: &Pod<'_>) -> Option<&'n Node<'a>> {
    nodes
        .binary_search_by(|node| node.name().cmp(pod.node))
        .ok()
        .filter(|_| !pod.node.is_empty())
        .map(|index| &nodes[index])
}

/// An anti-affinity term of placed pods, with the domains that those pods hold.
#[derive(Debug)]
pub struct Repeller<'a> {
    term: AffinityTerm<'a>,
    domains: FxHashSet<&'a str>,
}

impl<'a> Repeller<'a> {
    pub fn all(nodes: &[Node<'a>], pods: &Pods<'a>) -> Vec<Self> {
        let mut held: FxHashMap<AffinityTerm<'a>, FxHashSet<&str>> = FxHashMap::default();
        let terms = pods.all().par_iter().filter(|pod| !pod.has_ended()).flat_map_iter(|pod| {
            let required = pod.spec("affinity.podAntiAffinity").get(REQUIRED);
            required.items().map(move |term| (AffinityTerm::of(term, pod), node_of(nodes, pod)))
        });
        for (term, node) in terms.collect::<Vec<_>>() {
            let domain = node.and_then(|node| node.labels.get(term.topology_key));
            held.entry(term).or_default().extend(domain);
        }
        held.into_iter().map(|(term, domains)| Self { term, domains }).collect()
    }
}

/// A topology key and some of its values.
type Domains<'a> = (&'a str, FxHashSet<&'a str>);

pub struct Neighbours<'a, 'r> {
    crowded: Vec<Domains<'a>>,
    /// `None` where any domain will do.
    attractive: Vec<(&'a str, Option<FxHashSet<&'a str>>)>,
    avoided: Vec<Domains<'a>>,
    repellers: Vec<&'r Repeller<'a>>,
}

impl<'a, 'r> Neighbours<'a, 'r> {
    pub fn new(
        cluster: &Cluster,
        nodes: &[Node<'a>],
        pods: &Pods<'a>,
        demand: &Demand<'a>,
        all: &'r [Repeller<'a>],
    ) -> Self {
        let domains = |key: &str, members: &[&Pod<'a>]| -> FxHashSet<&'a str> {
            members.iter().filter_map(|pod| node_of(nodes, pod)?.labels.get(key)).collect()
        };
        let fits_all =
            |namespace: &str, labels| demand.pod_affinity.iter().all(|t| t.covers(cluster, namespace, labels));
        let mut partners = demand.pod_affinity.first().map_or(Vec::new(), |term| term.pods(cluster, pods));
        partners.retain(|pod| !pod.node.is_empty() && fits_all(pod.namespace(), &pod.labels));
        // The first of a group may go anywhere, and pods that were not listed may be anywhere.
        let is_free = cluster.listing("Pod", &demand.namespace).is_none()
            || (partners.is_empty() && fits_all(&demand.namespace, &demand.labels));
        let attract =
            |term: &AffinityTerm<'a>| (term.topology_key, (!is_free).then(|| domains(term.topology_key, &partners)));
        let avoid =
            |term: &AffinityTerm<'a>| (term.topology_key, domains(term.topology_key, &term.pods(cluster, pods)));
        Self {
            crowded: demand
                .spread
                .iter()
                .map(|spread| (spread.topology_key, spread.crowded(nodes, pods, demand)))
                .collect(),
            attractive: demand.pod_affinity.iter().map(attract).collect(),
            avoided: demand.pod_anti_affinity.iter().map(avoid).collect(),
            repellers: all.iter().filter(|r| r.term.covers(cluster, &demand.namespace, &demand.labels)).collect(),
        }
    }

    pub fn refuse(&self, node: &Node<'a>, obstacles: &mut Vec<Obstacle>) {
        let lacks = |key: &str| node.labels.lacks(key);
        let is_in =
            |key: &str, values: &FxHashSet<&str>| node.labels.get(key).is_some_and(|value| values.contains(value));
        for (index, (key, crowded)) in (0..=u16::MAX).zip(&self.crowded) {
            obstacles.extend((lacks(key) || is_in(key, crowded)).then(|| Obstacle::Spread(index, lacks(key))));
        }
        let lonely = indexes(&self.attractive, |(key, values)| {
            lacks(key)
                || values.as_ref().zip(node.labels.get(key)).is_some_and(|(values, value)| !values.contains(value))
        });
        obstacles.extend(lonely.map(Obstacle::PodAffinity));
        let before = obstacles.len();
        obstacles.extend(indexes(&self.avoided, |(key, values)| is_in(key, values)).map(Obstacle::PodAntiAffinity));
        if obstacles.len() == before && self.repellers.iter().any(|r| is_in(r.term.topology_key, &r.domains)) {
            obstacles.push(Obstacle::Repelled);
        }
    }
}
