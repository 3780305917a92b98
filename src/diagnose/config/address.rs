//! Settings that name a Service or port that does not exist.

use crate::catalog::{Confidence, Severity};
use crate::cluster::address::{self, Address};
use crate::cluster::{Lookup, Object, ObjectRef, Pod};
use crate::diagnose::graph::{Hurt, Root};
use crate::diagnose::scene::Scene;
use crate::diagnose::{State, Symptom, admission};
use rayon::prelude::*;

pub const CAUSE: &str = "config/bad-address";

/// One pod of each owner speaks for its replicas.
pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let running = scene.pods.all().iter().filter(|pod| pod.is_serving());
    let spokesmen: Vec<&Pod<'_>> =
        itertools::Itertools::dedup_by(running, |a, b| a.owner.is_some() && a.owner == b.owner).collect();
    let of_pod = |pod: &&Pod<'_>| {
        let addresses =
            pod.containers().into_iter().flat_map(|container| address::in_settings(scene.cluster, pod, &container));
        // Only a variable's name says that a word is an address in use.
        let wrong = addresses
            .filter(|address| !address.setting.is_empty() && !address.is_secret())
            .filter_map(|address| fault(scene, pod, &address.host, address.port, Some(&address)));
        let at_risk = |root: Root| {
            let is_slip = is_slip(&root);
            let root = root.state(State::Latent).touching([Hurt::new(Symptom::PodAtRisk, &pod.id)]);
            if is_slip {
                root.sure(Confidence::Likely)
            } else {
                root.sure(Confidence::Possible).severity(Severity::Info)
            }
        };
        wrong.map(at_risk).collect::<Vec<_>>()
    };
    spokesmen.par_iter().flat_map_iter(of_pod).collect()
}

/// The address nearly names something that exists. One that names nothing of the kind may be of an optional part.
pub fn is_slip(root: &Root) -> bool {
    root.id != CAUSE || ["near", "ports"].iter().any(|name| root.args.contains_key(*name))
}

fn ports(service: &Object) -> impl Iterator<Item = i64> {
    service.at("spec.ports").items().filter_map(|port| port.get("port").int())
}

/// The fault in an address that a pod uses, where the input proves one.
pub fn fault<'a>(
    scene: &Scene<'a>,
    pod: &Pod<'a>,
    host: &str,
    port: Option<i64>,
    setting: Option<&Address<'a>>,
) -> Option<Root> {
    let id = address::service_named(scene.cluster, pod.namespace(), host)?;
    let root = || describe(scene, pod, host, port, setting, &id);
    match scene.cluster.lookup("Service", &id.namespace, &id.name) {
        Lookup::Present(service) => {
            // Clients of a headless or external Service go straight to any port.
            let spec = service.at("spec");
            let is_proxied = spec.get("clusterIP").str() != "None"
                && spec.get("type").str() != "ExternalName"
                && spec.get("ports").exists();
            let is_wrong = port.is_some_and(|port| is_proxied && ports(service).all(|own| own != port));
            is_wrong.then(|| {
                root().list("ports", ports(service)).cite(spec.get("ports").items().next().map(|port| port.get("port")))
            })
        }
        Lookup::Absent(_) => {
            let is_alias =
                pod.spec("hostAliases").items().any(|alias| alias.get("hostnames").texts().any(|name| name == host));
            let near = scene.nearest(&id);
            let elsewhere = scene.namesakes("Service", &id.name).first().map(|other| other.id.path());
            let by_quota = admission::refused_by_quota(scene, &id).filter(|_| scene.cluster.object(&id).is_some());
            (!is_alias)
                .then(|| by_quota.unwrap_or_else(|| root().maybe("near", near.or(elsewhere)).flag("missing", true)))
        }
        Lookup::Unknown => None,
    }
}

/// What a Secret holds stays out of the report, even when it is only a host or a port.
fn describe<'a>(
    scene: &Scene<'a>,
    pod: &Pod<'a>,
    host: &str,
    port: Option<i64>,
    setting: Option<&Address<'a>>,
    service: &ObjectRef,
) -> Root {
    let root = Root::new(CAUSE, Confidence::Confirmed).on_pod(scene, pod);
    // A caller also logs the errors that its callees pass on, so one wrong address is one finding.
    let root = root.key(format!("{service} {port:?}"));
    let is_shown = !setting.is_some_and(Address::is_secret);
    let root = if is_shown || scene.cluster.object(service).is_some() { root.object("service", service) } else { root };
    let root = if is_shown { root.text("host", host).maybe("port", port.map(|port| port.to_string())) } else { root };
    let Some(setting) = setting else { return root };
    let root = root.text("setting", &setting.setting).cite(setting.field);
    setting.store.iter().fold(root, |root, store| root.object("store", &store.id))
}
