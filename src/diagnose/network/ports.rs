//! A Service whose traffic goes to a port, or over a protocol, that its pods do not serve.

use crate::catalog::{Confidence, Severity};
use crate::cluster::{Container, Object, Pod};
use crate::diagnose::State;
use crate::diagnose::graph::Root;
use crate::diagnose::scene::Scene;
use crate::syntax::Field;

fn protocol<'a>(port: Field<'a>) -> &'a str {
    port.get("protocol").non_empty().unwrap_or("TCP")
}

fn target(port: Field<'_>) -> Field<'_> {
    Some(port.get("targetPort")).filter(|target| !target.is_absent()).unwrap_or(port.get("port"))
}

fn is_target(declared: Field<'_>, port: Field<'_>) -> bool {
    target(port)
        .text()
        .is_some_and(|target| [declared.get("containerPort").str(), declared.get("name").str()].contains(&target))
}

pub fn misroute<'a>(scene: &Scene<'a>, service: &'a Object, pod: &Pod<'a>) -> Option<Root> {
    let containers = pod.containers();
    let declared: Vec<Field<'a>> = containers.iter().flat_map(|container| container.spec("ports").items()).collect();
    let serves = |port: Field<'a>| declared.iter().any(|own| is_target(*own, port) && protocol(*own) == protocol(port));
    let ports: Vec<Field<'a>> = service.at("spec.ports").items().collect();
    let port = *ports.iter().find(|port| target(**port).exists() && !serves(**port))?;
    if service.at("spec.clusterIP").str() == "None" {
        return None;
    }
    let wanted = target(port).str();
    let root = |id: &str| {
        let root =
            Root::new(id, Confidence::Likely).about_pod(scene, pod).on(&service.id).object("service", &service.id);
        root.text("port", port.get("port").str()).text("target", wanted).state(if scene.is_excerpt {
            State::Active
        } else {
            State::Latent
        })
    };
    if let Some(&own) = declared.iter().find(|own| is_target(**own, port)) {
        // A Service often offers one port over both protocols, of which the pod declares one.
        let has_twin = ports.iter().any(|other| target(*other).str() == wanted && serves(*other));
        let root =
            root("network/service-protocol-mismatch").text("protocol", protocol(port)).text("served", protocol(own));
        return (!has_twin)
            .then(|| root.cite(port.get("protocol")).cite(own.get("protocol")).cite(own.get("containerPort")));
    }
    let listening: Vec<_> =
        scene.clues(&pod.id).iter().filter(|clue| clue.is("probe/wrong-port", "listening")).collect();
    let served =
        declared.iter().map(|own| own.get("containerPort").str()).chain(listening.iter().map(|clue| clue.get("port")));
    let root = root("network/service-port-mismatch")
        .list("ports", served)
        .cite(target(port))
        .cite(declared.first().map(|own| own.get("containerPort")));
    let works_in_part = ports.iter().any(|other| serves(*other));
    if wanted.parse::<u16>().is_err() {
        let are_names_known = pod.is_whole() || declared.iter().any(|own| own.get("name").exists());
        let portless = portless_endpoints(scene, service);
        return (portless.is_some() || (are_names_known && !works_in_part))
            .then(|| root.cite(portless).sure(Confidence::Confirmed));
    }
    // Declaring a port is optional, so any other sign of it clears the Service.
    let is_served = listening.iter().any(|clue| clue.get("port") == wanted)
        || containers.iter().any(|own| mentions_port(own, wanted));
    if is_served || works_in_part || (declared.is_empty() && listening.is_empty()) {
        return None;
    }
    // Add-ons ship Services that only a scraper, or nothing at all, ever calls.
    let is_add_on = ["kube-", "openshift-"].iter().any(|prefix| service.namespace().starts_with(prefix))
        || service.name().contains("metrics");
    Some(match listening.first() {
        _ if is_add_on && !scene.is_excerpt => root.severity(Severity::Info),
        Some(clue) => root.cite(*clue).sure(Confidence::Confirmed),
        None => root,
    })
}

fn mentions_port(container: &Container<'_>, port: &str) -> bool {
    let probes = ["readinessProbe", "livenessProbe"].map(|probe| container.spec(probe));
    let probed = probes
        .into_iter()
        .flat_map(|probe| ["httpGet", "tcpSocket", "grpc"].map(|kind| probe.get(kind).get("port").str()));
    let values = container.spec("env").items().map(|variable| variable.get("value").str());
    let mut texts = probed.chain(container.spec("args").texts()).chain(container.spec("command").texts()).chain(values);
    texts.any(|text| text.split(|c: char| !c.is_ascii_digit()).any(|number| number == port))
}

/// Describe text hides the names of a pod's ports, but a name that no pod has leaves the endpoints without a port.
fn portless_endpoints<'a>(scene: &Scene<'a>, service: &'a Object) -> Option<Field<'a>> {
    let described = service.at("status.endpoints");
    let is_bare = described.texts().next().is_some()
        && described.texts().all(|endpoint| endpoint.parse::<std::net::IpAddr>().is_ok());
    let listed = || {
        let endpoints = scene.cluster.get("Endpoints", service.namespace(), service.name())?;
        Some(endpoints.at("subsets")).filter(|subsets| subsets.is_absent()).map(|_| endpoints.at("metadata.name"))
    };
    is_bare.then_some(described).or_else(listed)
}
