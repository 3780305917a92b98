//! Why a Service has no endpoints, or sends its traffic where nothing listens.

use super::ports::misroute;
use crate::catalog::{Confidence, Severity};
use crate::cluster::{Object, ObjectRef, Pod, Selector, owners};

use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::scene::Scene;
use crate::diagnose::{State, Symptom, near, pod, workload};
use crate::syntax::Field;
use itertools::Itertools;
use rayon::prelude::*;

const NO_MATCH: &str = "network/service-selector-mismatch";

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    scene.cluster.all("Service").par_iter().filter_map(|service| hurt(scene, service)).collect()
}

/// `None` for a Service whose endpoints someone else manages.
fn selector(service: &Object) -> Option<Selector<'_>> {
    Some(Selector::of_map(service.at("spec.selector")))
        .filter(|selector| !selector.is_empty() && service.at("spec.type").str() != "ExternalName")
}

pub fn backends<'s, 'a>(scene: &'s Scene<'a>, service: &'a Object) -> Vec<&'s Pod<'a>> {
    let matching = |selector| {
        [service.namespace(), ""]
            .into_iter()
            .dedup()
            .flat_map(|namespace| scene.pods.matching(Some(namespace), &selector))
            .collect()
    };
    let found: Vec<_> = selector(service).map_or(Vec::new(), matching);
    // In a table, a pod's name is all that ties it to a Service.
    let is_unlabelled =
        |pod: &&Pod<'a>| !pod.labels.complete && pod.labels.pairs.is_empty() && pod.is_live() && !pod.has_ended();
    let namesakes = scene.pods.named_like(service.namespace(), service.name()).iter().filter(is_unlabelled);
    if found.is_empty() {
        namesakes.filter(|pod| owners::name_stem(pod.name()) == service.name()).collect()
    } else {
        found
    }
}

/// What Kubernetes itself lists: whether there is a ready endpoint, and the line that says so.
fn listed_endpoints<'a>(scene: &Scene<'a>, service: &'a Object) -> Option<(bool, Field<'a>)> {
    let described = service.at("status.endpoints");
    let by_description = described.exists().then(|| (described.items().next().is_some(), described));
    let endpoints = scene
        .cluster
        .get("Endpoints", service.namespace(), service.name())
        .filter(|endpoints| !endpoints.at("subsets").is_unknown());
    let has_address = |endpoints: &Object| {
        endpoints.at("subsets").items().any(|subset| subset.get("addresses").items().next().is_some())
    };
    endpoints.map(|endpoints| (has_address(endpoints), endpoints.at("metadata.name"))).or(by_description)
}

pub fn is_starting<'a>(scene: &Scene<'a>, service: &'a Object) -> bool {
    backends(scene, service).iter().any(|pod| pod::hurt(scene, pod).is_some_and(|hurt| hurt.is_slight))
}

pub fn hurt<'a>(scene: &Scene<'a>, service: &'a Object) -> Option<Hurt> {
    let pods = backends(scene, service);
    let listed = || listed_endpoints(scene, service);
    if let Some(serving) = pods.iter().find(|pod| pod.is_serving()) {
        let is_spotty = || {
            pods.iter().filter(|pod| pod.is_serving()).all(|pod| pod.restarts > 0 && pod::hurt(scene, pod).is_some())
        };
        let symptom = if misroute(scene, service, serving).is_some() {
            Symptom::ServiceUnreachable
        } else {
            Some(Symptom::ServiceUnreachable).filter(|_| is_spotty())?
        };
        return Some(Hurt::new(symptom, &service.id).slight(true));
    }
    let is_listed = service.is_live() && scene.cluster.listing("Pod", service.namespace()).is_some();
    let are_labels_known =
        || scene.pods.in_namespace(service.namespace()).iter().all(|pod| pod.labels.complete || !pod.is_live());
    let has_idle_namesake = || {
        let namesakes =
            ["Deployment", "StatefulSet"].map(|kind| scene.cluster.get(kind, service.namespace(), service.name()));
        namesakes
            .into_iter()
            .flatten()
            .any(|workload| workload.is_live() && workload.at("spec.replicas").int() == Some(0))
    };
    let is_empty = match listed() {
        _ if selector(service).is_none() && !service.at("spec.selector").is_unknown() => false,
        Some((has_endpoints, _)) => !has_endpoints,
        None => {
            pods.iter().any(|pod| pod.ready == Some(false))
                || (pods.is_empty() && has_idle_namesake())
                || (is_listed && selector(service).is_some() && are_labels_known())
        }
    };
    is_empty.then(|| {
        Hurt::new(Symptom::ServiceWithoutEndpoints, &service.id).cite(listed().map(|(_, field)| field)).slight(true)
    })
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let Some(service) = scene.cluster.object(&hurt.object) else { return Why::default() };
    let pods = backends(scene, service);
    if let Some(root) = pods.iter().find(|pod| pod.is_serving()).and_then(|pod| misroute(scene, service, pod)) {
        return root.into();
    }
    if !pods.is_empty() {
        return Why::because(pods.iter().filter_map(|pod| pod::hurt(scene, pod)));
    }
    let selector = selector(service).unwrap_or_default();
    let workloads = ["Deployment", "StatefulSet", "DaemonSet", "ReplicationController"]
        .into_iter()
        .flat_map(|kind| scene.cluster.in_namespace(kind, service.namespace()));
    let workloads: Vec<&Object> = workloads.filter(|workload| workload.is_live() || scene.is_excerpt).collect();
    let meant: Vec<&Object> =
        workloads.iter().copied().filter(|workload| serves(workload, service, &selector)).collect();
    if meant.is_empty() {
        return no_match(scene, service, &selector, &workloads)
            .filter(|_| !selector.is_empty())
            .into_iter()
            .map(Why::from)
            .collect();
    }
    let of_workload = |workload: &&Object| match workload.at("spec.replicas") {
        replicas if replicas.int() == Some(0) => scaled_to_zero(service, workload, replicas).into(),
        _ => Why::because(workload::hurt(scene, workload)),
    };
    meant.iter().map(of_workload).collect()
}

/// In a plain table, a workload's name is all that ties it to a Service.
fn serves(workload: &Object, service: &Object, selector: &Selector<'_>) -> bool {
    let labels = template_labels(workload);
    if labels.pairs.is_empty() || selector.is_empty() {
        workload.name() == service.name()
    } else {
        selector.matches(&labels)
    }
}

/// A wide table shows a workload's selector, whose labels its pods must have.
fn template_labels(workload: &Object) -> crate::cluster::Labels<'_> {
    let labels = workload.template().at("metadata.labels");
    crate::cluster::Labels::of(if labels.exists() { labels } else { workload.at("spec.selector.matchLabels") })
}

fn scaled_to_zero(service: &Object, workload: &Object, replicas: Field<'_>) -> Root {
    let root =
        Root::new("workload/scaled-to-zero", Confidence::Confirmed).on(&workload.id).object("workload", &workload.id);
    let root = root.object("service", &service.id).cite(replicas).state(State::Latent);
    super::dns::scaled_to_zero(workload).unwrap_or(root)
}

/// Finds the workload that the selector was meant for.
fn no_match<'a>(
    scene: &Scene<'a>,
    service: &'a Object,
    selector: &Selector<'a>,
    workloads: &[&'a Object],
) -> Option<Root> {
    let is_bare = |pod: &&Pod<'a>| scene.workload_of(pod).is_none_or(|id| scene.cluster.object(&id).is_none());
    let neighbours = scene.pods.in_namespace(service.namespace());
    let bare = scene.pods_once(("bare", service.namespace()), || neighbours.iter().filter(is_bare));
    let bare = bare.into_iter().filter(|pod| !pod.has_ended()).filter_map(|pod| {
        Some((
            scene.workload_of(pod).unwrap_or_else(|| pod.id.clone()),
            pod.labels.clone(),
            pod.object?.at("metadata.labels"),
        ))
    });
    let candidates = workloads
        .iter()
        .map(|workload| (workload.id.clone(), template_labels(workload), workload.template().at("metadata.labels")))
        .chain(bare);
    let closeness = |(id, labels, _): &(ObjectRef, crate::cluster::Labels<'a>, Field<'a>)| {
        let score = |requirement: &crate::cluster::Requirement<'a>| {
            let wanted = requirement.values[0];
            match labels.get(requirement.key) {
                Some(value) if value == wanted => 2,
                Some(value)
                    if value.starts_with(wanted)
                        || wanted.starts_with(value)
                        || near::nearest(wanted, [value]).is_some() =>
                {
                    2
                }
                _ => usize::from(labels.pairs.iter().any(|(_, value)| *value == wanted)) * 2,
            }
        };
        let is_namesake = service.name() == owners::name_stem(&id.name)
            || service.name().strip_prefix(id.name.as_str()).is_some_and(|rest| matches!(rest, "-svc" | "-service"));
        (selector.0.iter().map(score).sum::<usize>() + usize::from(is_namesake) * 3)
            * usize::from(!labels.pairs.is_empty())
    };
    let nearest = candidates
        .map(|candidate| (closeness(&candidate), candidate))
        .filter(|(score, _)| *score > selector.0.len())
        .max_by_key(|(score, _)| *score);
    let root = Root::new(NO_MATCH, Confidence::Likely)
        .on(&service.id)
        .object("service", &service.id)
        .text("selector", selector.to_string());
    let root = root
        .cite(service.at("spec.selector").entries().next().map(|(_, value)| value))
        .state(if scene.is_excerpt { State::Active } else { State::Latent });
    let Some((_, (id, labels, field))) = nearest else {
        let is_known = scene.cluster.listing("Pod", service.namespace()).is_some()
            && scene.pods.in_namespace(service.namespace()).iter().all(|pod| pod.labels.complete);
        return (is_known || scene.is_excerpt).then(|| {
            root.sure(Confidence::Possible)
                .severity(if scene.is_excerpt { Severity::Warning } else { Severity::Info })
                .or_else(&["workload/scaled-to-zero"])
        });
    };
    let unmet = selector.0.iter().find(|requirement| !requirement.accepts(labels.get(requirement.key)))?;
    let own =
        labels.pairs.iter().filter(|(key, _)| !key.ends_with("-hash")).map(|(key, value)| format!("{key}={value}"));
    // Operators leave a role's Service empty on purpose, such as that of the replicas of a single database.
    let is_by_design = selector.0.len() > 1
        && ["role", "leader", "primary", "master", "active", "pod-name", "instanceRole"]
            .iter()
            .any(|word| unmet.key.contains(word));
    let root = root
        .object("workload", &id)
        .list("labels", own)
        .text("unmet", unmet.to_string())
        .cite(service.at("spec.selector").get(unmet.key))
        .cite(field.get(unmet.key))
        .cite(field);
    Some(if is_by_design {
        root.sure(Confidence::Possible).severity(Severity::Info)
    } else {
        root.sure(Confidence::Confirmed)
    })
}
