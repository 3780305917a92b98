//! The filters that look at other pods: affinity, anti-affinity and topology spread.

use super::demand::REQUIRED;
use super::topology::Topology;
use super::{Demand, Obstacle, indexes};
use crate::cluster::{Cluster, Labels, Memo, Node, Pod, Pods, Requirement, Selector};
use crate::syntax::Field;
use itertools::Itertools;
use std::sync::Arc;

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

    /// For each domain, whether one more pod would pass the skew. `residents` has the node of each pod that counts.
    fn crowded(
        &self,
        topology: &Topology,
        counts_towards: impl Fn(usize) -> bool,
        nodes: usize,
        residents: &[usize],
        labels: &Labels<'_>,
    ) -> Vec<bool> {
        let domains = (0..nodes).map(|node| topology.domain(node).filter(|_| counts_towards(node))).collect_vec();
        let mut counts: Vec<Option<i64>> = vec![None; topology.domains];
        domains.iter().flatten().for_each(|&domain| counts[domain] = Some(0));
        residents.iter().filter_map(|&node| domains[node]).for_each(|domain| *counts[domain].get_or_insert(0) += 1);
        let has_enough = counts.iter().flatten().count() as i64 >= self.min_domains;
        let least = counts.iter().flatten().copied().min().filter(|_| has_enough).unwrap_or(0);
        let own = i64::from(self.selector.matches(labels));
        counts.iter().map(|count| count.is_some_and(|count| count + own - least > self.max_skew)).collect()
    }
}

/// The anti-affinity terms of a placed pod.
pub fn repelling<'a>(pod: &Pod<'a>) -> impl Iterator<Item = AffinityTerm<'a>> {
    pod.spec("affinity.podAntiAffinity").get(REQUIRED).items().map(|term| AffinityTerm::of(term, pod))
}

/// What the replays of all pods have in common. A node is its index.
#[derive(Debug)]
pub struct Neighbourhood<'a> {
    /// Each anti-affinity term of placed pods, with their nodes.
    repellers: Vec<(AffinityTerm<'a>, Vec<usize>)>,
    topologies: Memo<Arc<Topology>>,
    /// The nodes of the pods that a rule matches, and whether any of those pods is placed at all.
    residents: Memo<(Arc<[usize]>, bool)>,
}

impl<'a> Neighbourhood<'a> {
    /// Takes the [`repelling`] terms on each node.
    pub fn new(terms: Vec<Vec<AffinityTerm<'a>>>) -> Self {
        let placed = terms.into_iter().zip(0..).flat_map(|(terms, node)| terms.into_iter().map(move |t| (t, node)));
        let repellers = placed.into_group_map().into_iter().collect();
        Self { repellers, topologies: Memo::default(), residents: Memo::default() }
    }

    /// `is_selected` says of a node whether the pod's selector and node affinity allow it.
    pub fn of(
        &self,
        cluster: &Cluster,
        nodes: &[Node<'a>],
        pods: &Pods<'a>,
        demand: &Demand<'a>,
        is_selected: impl Fn(usize) -> bool,
    ) -> Neighbours {
        let topology = |key: &str| self.topologies.get(key, || Topology::new(nodes, key).into());
        let around = |term: &AffinityTerm<'a>, residents: &[usize]| {
            let topology = topology(term.topology_key);
            Domains { is_among: topology.holding(residents), topology }
        };

        let spread_over = demand.spread.iter().map(|spread| topology(spread.topology_key)).collect_vec();
        let crowded = |(spread, topology): (&Spread<'a>, &Arc<Topology>)| {
            let is_tolerated = |node: &Node<'a>| node.taints.iter().all(|t| demand.tolerates(t.key, t.value, t.effect));
            let counts_towards = |node: usize| {
                spread_over.iter().all(|topology| topology.domain(node).is_some())
                    && (!spread.honours_selection || is_selected(node))
                    && (!spread.honours_taints || is_tolerated(&nodes[node]))
            };
            let (residents, _) = self.residents.get(("spread", &demand.namespace, &spread.selector), || {
                let matching =
                    (!spread.selector.is_empty()).then(|| pods.matching(Some(&demand.namespace), &spread.selector));
                nodes_of(nodes, matching.into_iter().flatten().filter(|pod| !pod.deleting))
            });
            let is_among = spread.crowded(topology, counts_towards, nodes.len(), &residents, &demand.labels);
            Domains { topology: topology.clone(), is_among }
        };

        let fits_all =
            |namespace: &str, labels| demand.pod_affinity.iter().all(|t| t.covers(cluster, namespace, labels));
        let (partners, has_partners) = self.residents.get(("affinity", &demand.pod_affinity), || {
            let matching = demand.pod_affinity.first().map_or(Vec::new(), |term| term.pods(cluster, pods));
            nodes_of(nodes, matching.into_iter().filter(|pod| fits_all(pod.namespace(), &pod.labels)))
        });
        let avoid = |term: &AffinityTerm<'a>| {
            let residents = || nodes_of(nodes, term.pods(cluster, pods).into_iter());
            around(term, &self.residents.get(("anti-affinity", term), residents).0)
        };
        let repellers =
            self.repellers.iter().filter(|(term, _)| term.covers(cluster, &demand.namespace, &demand.labels));
        Neighbours {
            crowded: demand.spread.iter().zip(&spread_over).map(crowded).collect(),
            attractive: demand.pod_affinity.iter().map(|term| around(term, &partners)).collect(),
            // The first of a group may go anywhere, and pods that were not listed may be anywhere.
            is_free: cluster.listing("Pod", &demand.namespace).is_none()
                || (!has_partners && fits_all(&demand.namespace, &demand.labels)),
            avoided: demand.pod_anti_affinity.iter().map(avoid).collect(),
            repelling: repellers.map(|(term, residents)| around(term, residents)).collect(),
        }
    }
}

/// `nodes` are sorted by name.
fn nodes_of<'p>(nodes: &[Node<'_>], pods: impl Iterator<Item = &'p Pod<'p>>) -> (Arc<[usize]>, bool) {
    let names = pods.map(|pod| pod.node).filter(|name| !name.is_empty()).collect_vec();
    let position = |name: &&str| nodes.binary_search_by(|node| node.name().cmp(name)).ok();
    (names.iter().filter_map(position).collect(), !names.is_empty())
}

/// Some of the domains of a topology.
struct Domains {
    topology: Arc<Topology>,
    is_among: Vec<bool>,
}

impl Domains {
    /// `None` for a node that does not show the label.
    fn hold(&self, node: usize) -> Option<bool> {
        self.topology.domain(node).map(|domain| self.is_among[domain])
    }
}

/// Where other pods draw one pod, and where they keep it off.
pub struct Neighbours {
    crowded: Vec<Domains>,
    attractive: Vec<Domains>,
    /// Any domain satisfies its affinity.
    is_free: bool,
    avoided: Vec<Domains>,
    repelling: Vec<Domains>,
}

impl Neighbours {
    pub fn refuse(&self, node: usize, obstacles: &mut Vec<Obstacle>) {
        let lacks = |domains: &Domains| domains.topology.is_lacking(node);
        let is_in = |domains: &Domains| domains.hold(node) == Some(true);
        for (index, crowded) in (0..=u16::MAX).zip(&self.crowded) {
            obstacles.extend((lacks(crowded) || is_in(crowded)).then(|| Obstacle::Spread(index, lacks(crowded))));
        }
        let is_lonely = |domains: &Domains| lacks(domains) || (!self.is_free && domains.hold(node) == Some(false));
        obstacles.extend(indexes(&self.attractive, is_lonely).map(Obstacle::PodAffinity));
        let before = obstacles.len();
        obstacles.extend(indexes(&self.avoided, is_in).map(Obstacle::PodAntiAffinity));
        if obstacles.len() == before && self.repelling.iter().any(is_in) {
            obstacles.push(Obstacle::Repelled);
        }
    }
}
