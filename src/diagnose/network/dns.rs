//! Why names do not resolve.

use super::dependency::Call;
use super::service;
use crate::catalog::{Confidence, Stage};
use crate::cluster::policy::{self, Destination};
use crate::cluster::{Object, Pod, address};
use crate::diagnose::control_plane::component::Component;
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::scene::{HOUR, Scene};
use crate::diagnose::{State, Symptom, config, node, pod};

pub const CAUSE: &str = "network/dns-down";

/// The pod's own settings send its queries past the cluster's DNS.
pub fn bypass<'a>(scene: &Scene<'a>, pod: &Pod<'a>) -> Option<Root> {
    let (policy, servers) = (pod.spec("dnsPolicy"), pod.spec("dnsConfig.nameservers"));
    let cluster_dns =
        scene.cluster.get("Service", "kube-system", "kube-dns").and_then(|service| service.at("spec.clusterIP").text());
    let is_bypassed = match policy.str() {
        "None" => !servers.texts().any(|server| Some(server) == cluster_dns || server.starts_with("169.254.")),
        "Default" => true,
        "ClusterFirst" => pod.spec("hostNetwork").is_true(),
        _ => false,
    };
    let root = Root::new(CAUSE, Confidence::Likely)
        .on_pod(scene, pod)
        .text("policy", policy.str())
        .list("servers", servers.texts());
    let root = root.flag("host_network", pod.spec("hostNetwork").is_true()).cite(policy).cite(servers.items().next());
    (is_bypassed && Component::of(pod).is_none()).then_some(root)
}

pub fn scaled_to_zero(workload: &Object) -> Option<Root> {
    let replicas = workload.at("spec.replicas");
    let is_off =
        Component::named(workload.namespace(), workload.name()) == Some(Component::Dns) && replicas.int() == Some(0);
    is_off.then(|| {
        Root::new(CAUSE, Confidence::Confirmed)
            .on(&workload.id)
            .object("workload", &workload.id)
            .flag("scaled_to_zero", true)
            .cite(replicas)
    })
}

/// What is known to be wrong on the way to the cluster's DNS.
fn why_unreachable(call: &Call<'_, '_>) -> Option<Why> {
    let (scene, pod) = (call.scene, call.pod);
    if let Some(root) = bypass(scene, pod) {
        return Some(root.cite(call.clue).text("message", call.clue.excerpt()).into());
    }
    let servers: Vec<_> = ["kube-system", "openshift-dns"]
        .iter()
        .flat_map(|namespace| scene.pods.in_namespace(namespace))
        .filter(|pod| Component::of(pod) == Some(Component::Dns) && !pod.has_ended())
        .collect();
    let by_service =
        scene.cluster.get("Service", "kube-system", "kube-dns").and_then(|service| service::hurt(scene, service));
    let by_pods = || {
        servers
            .iter()
            .filter(|server| server.id != pod.id)
            .map(|server| pod::hurt(scene, server))
            .collect::<Option<Vec<_>>>()
    };
    let down: Vec<Hurt> = by_service.map(|hurt| vec![hurt]).or_else(by_pods).unwrap_or_default();
    if !down.is_empty() {
        return Some(Why::because(down).proved_by(call.clue).otherwise(call.root(CAUSE, Confidence::Likely).key("")));
    }
    if let Some(root) =
        scene.cluster.in_namespace("Deployment", "kube-system").find_map(scaled_to_zero).filter(|_| servers.is_empty())
    {
        return Some(root.cite(call.clue).into());
    }
    let destination = Destination { pod: servers.first().copied(), namespace: "kube-system", port: Some(53) };
    let blocked = policy::blocking(scene.cluster, pod, &destination)
        .map(|policy| call.blocked_by(policy).flag("dns", true).into());
    blocked.or_else(|| Some(node::proxy::why_down(scene, scene.node_name(pod))?.proved_first(call.clue)))
}

/// No resolver answered, or it did not know a Service that exists.
pub fn why_lookup_fails(call: &Call<'_, '_>) -> Why {
    why_unreachable(call).unwrap_or_else(|| {
        let confidence = if call.scene.is_excerpt { Confidence::Likely } else { Confidence::Possible };
        let root = call.root(CAUSE, confidence).flag("unexplained", true).or_else(&[
            "network/policy-blocks",
            node::proxy::CAUSE,
            config::address::CAUSE,
        ]);
        Why::default().otherwise(root).lacking(call.scene.unlisted("Pod", "kube-system"))
    })
}

/// A name that no listing in the input covers was not found.
pub fn why_outside_name_fails(call: &Call<'_, '_>) -> Why {
    why_unreachable(call).unwrap_or_else(|| {
        let is_internal = address::service_named(call.scene.cluster, call.pod.namespace(), call.host).is_some();
        let root = call.root(config::address::CAUSE, Confidence::Likely).flag("unresolved", true).or_else(&[CAUSE]);
        Why::default()
            .otherwise(root)
            .lacking(call.scene.unlisted("Service", call.pod.namespace()).filter(|_| is_internal))
    })
}

/// The kubelet drops name servers beyond the third, and says so for every pod.
pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let told = scene
        .clues_to(Stage::Object)
        .filter(|(_, clue)| clue.hit.cause() == "network/nameserver-limit" && scene.is_fresh(clue, HOUR));
    let root = |(id, clue): (&crate::cluster::ObjectRef, _)| {
        let node = scene.pods.get(id).map_or("", |pod| scene.node_name(pod));
        let root = Root::of_clue(clue).text("node", node).on(&node::id(node)).shared_outside("resolv.conf");
        let root = if root.object.is_none() && id.kind == "Pod" {
            Root { object: Some(id.clone()).filter(|id| !id.name.is_empty()), ..root }
        } else {
            root
        };
        let root =
            if scene.is_excerpt { root.severity(crate::catalog::Severity::Warning) } else { root.state(State::Latent) };
        root.touching((id.kind == "Pod").then(|| Hurt::new(Symptom::PodAtRisk, id)))
    };
    told.map(root).collect()
}
