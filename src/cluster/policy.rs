//! Whether NetworkPolicies let one pod reach another.

use super::{Cluster, Labels, Object, Pod, Selector};
use crate::syntax::Field;

/// A connection's far end. `pod` is `None` for one that the input does not show.
pub struct Destination<'p, 'a> {
    pub pod: Option<&'p Pod<'a>>,
    pub namespace: &'p str,
    pub port: Option<i64>,
}

/// A policy that isolates one end, when no policy of that end allows the connection.
/// Whatever the input leaves open counts as allowed.
pub fn blocking<'a>(cluster: &'a Cluster, from: &Pod<'a>, to: &Destination<'_, 'a>) -> Option<&'a Object> {
    let outbound = isolating(cluster, from, Direction::EGRESS, (to.namespace, to.pod.map(|pod| &pod.labels)), to.port);
    outbound
        .or_else(|| isolating(cluster, to.pod?, Direction::INGRESS, (from.namespace(), Some(&from.labels)), to.port))
}

struct Direction {
    name: &'static str,
    rules: &'static str,
    peers: &'static str,
}

impl Direction {
    const INGRESS: Self = Self { name: "Ingress", rules: "ingress", peers: "from" };
    const EGRESS: Self = Self { name: "Egress", rules: "egress", peers: "to" };
}

type Peer<'p, 'a> = (&'p str, Option<&'p Labels<'a>>);

fn isolating<'a>(
    cluster: &'a Cluster,
    pod: &Pod<'a>,
    direction: Direction,
    peer: Peer<'_, 'a>,
    port: Option<i64>,
) -> Option<&'a Object> {
    let applies = |policy: &&Object| {
        let spec = policy.at("spec");
        let by_default = || direction.name == "Ingress" || spec.get("egress").exists();
        let types = spec.get("policyTypes");
        !spec.get("podSelector").is_unknown()
            && Selector::of(spec.get("podSelector")).test(&pod.labels) == Some(true)
            && if types.exists() { types.texts().any(|name| name == direction.name) } else { by_default() }
    };
    let policies: Vec<&Object> = cluster.in_namespace("NetworkPolicy", pod.namespace()).filter(applies).collect();
    let allows = |rule: Field<'a>| {
        let any_or_none =
            |list: Field<'a>, test: &dyn Fn(Field<'a>) -> bool| list.items().next().is_none() || list.items().any(test);
        any_or_none(rule.get(direction.peers), &|entry| admits_peer(cluster, entry, pod.namespace(), peer))
            && any_or_none(rule.get("ports"), &|entry| admits_port(entry, port))
    };
    let is_open = |policy: &&'a Object| {
        let rules = policy.at("spec").get(direction.rules);
        rules.is_unknown() || rules.items().any(allows)
    };
    policies.first().copied().filter(|_| !policies.iter().any(is_open))
}

fn admits_peer(cluster: &Cluster, entry: Field<'_>, own_namespace: &str, (namespace, labels): Peer<'_, '_>) -> bool {
    let in_namespace = match entry.get("namespaceSelector") {
        selector if selector.exists() => {
            let named = Labels::only("kubernetes.io/metadata.name", namespace);
            Selector::of(selector).test(&cluster.get("Namespace", "", namespace).map_or(named, Object::labels))
                != Some(false)
        }
        _ => namespace == own_namespace,
    };
    let is_selected = labels.is_none_or(|labels| Selector::of(entry.get("podSelector")).test(labels) != Some(false));
    entry.get("ipBlock").exists() || (in_namespace && is_selected)
}

fn admits_port(entry: Field<'_>, port: Option<i64>) -> bool {
    let range = entry.get("port").int().map(|first| first..=entry.get("endPort").int().unwrap_or(first));
    range.zip(port).is_none_or(|(range, port)| range.contains(&port))
}
