//! Nodes on which kube-proxy does not run. Many clusters have none at all, which proves nothing.

use super::{id, not_ready};
use crate::catalog::Confidence;
use crate::diagnose::control_plane::component::Component;
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::scene::Scene;
use crate::diagnose::{Evidence, State, Symptom, pod};

pub const CAUSE: &str = "node/kube-proxy-down";

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let with_proxy: Vec<_> = proxies(scene).collect();
    let covered: rustc_hash::FxHashSet<&str> = with_proxy.iter().map(|pod| pod.node).collect();
    let lacking = scene
        .nodes
        .iter()
        .filter(|node| !with_proxy.is_empty() && !covered.contains(node.name()))
        .filter_map(|node| missing(scene, node.name()));
    scene.cluster.hosts.iter().filter_map(|host| stopped(scene, &host.name)).chain(lacking).collect()
}

/// Why a pod on this node cannot reach any Service, if kube-proxy is the reason.
pub fn why_down(scene: &Scene<'_>, node: &str) -> Option<Why> {
    let ill = proxies(scene).filter(|pod| !node.is_empty() && pod.node == node).filter_map(|pod| pod::hurt(scene, pod));
    stopped(scene, node).or_else(|| missing(scene, node)).map(Why::from).or_else(|| Why::because(ill).answer())
}

fn proxies<'s, 'a>(scene: &'s Scene<'a>) -> impl Iterator<Item = &'s crate::cluster::Pod<'a>> {
    scene
        .pods
        .named_like("kube-system", "kube-proxy")
        .iter()
        .filter(|pod| Component::of(pod) == Some(Component::Proxy) && pod.is_live())
}

fn root(scene: &Scene<'_>, node: &str, confidence: Confidence) -> Root {
    let residents =
        scene.node(node).into_iter().flat_map(|node| scene.pods.on_node(node.name())).filter(|pod| pod.is_serving());
    let at_risk =
        residents.filter(|pod| !pod.spec("hostNetwork").is_true()).map(|pod| Hurt::new(Symptom::PodAtRisk, &pod.id));
    Root::new(CAUSE, confidence).text("node", node).on(&id(node)).touching(at_risk)
}

fn stopped(scene: &Scene<'_>, node: &str) -> Option<Root> {
    let unit = scene.cluster.host(node)?.units.iter().rfind(|unit| unit.name == "kube-proxy")?;
    let is_stopped = unit.state == "failed" || (unit.state != "active" && unit.enabled);
    is_stopped.then(|| {
        root(scene, node, Confidence::Confirmed)
            .text("unit_state", &unit.state)
            .cite(Evidence { loc: unit.loc, time: unit.since })
            .since(unit.since)
    })
}

fn missing(scene: &Scene<'_>, name: &str) -> Option<Root> {
    let node = scene.node(name).filter(|node| {
        not_ready(scene, node).is_none() && node.labels.get("kubernetes.io/os").is_none_or(|os| os == "linux")
    })?;
    let is_virtual = node.labels.get("type") == Some("virtual-kubelet")
        || node.labels.get("eks.amazonaws.com/compute-type").is_some();
    let elsewhere =
        proxies(scene).next().filter(|_| proxies(scene).all(|pod| !pod.node.is_empty() && pod.node != name))?;
    let has_tenants =
        scene.pods.on_node(node.name()).any(|pod| !pod.has_ended() && pod.spec("hostNetwork").is_absent());
    if is_virtual || !has_tenants || scene.cluster.listing("Pod", "kube-system").is_none() {
        return None;
    }
    let set = elsewhere.owner.as_ref().and_then(|owner| scene.cluster.object(owner));
    let root = set.iter().fold(root(scene, name, Confidence::Likely), |root, set| {
        root.object("daemon_set", &set.id)
            .cite(set.at("spec.template.spec.affinity.nodeAffinity"))
            .cite(set.at("status.desiredNumberScheduled"))
    });
    Some(
        root.flag("missing", true)
            .state(State::Latent)
            .cite(node.object.loc())
            .or_else(&["network/dns-down", "network/policy-blocks"]),
    )
}
