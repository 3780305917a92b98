//! LoadBalancer Services that get no address.

use crate::catalog::Confidence;
use crate::cluster::ObjectRef;
use crate::diagnose::graph::{Hurt, Root};
use crate::diagnose::scene::{MINUTE, Scene};
use crate::diagnose::{State, Symptom};
use itertools::Itertools;

const CAUSE: &str = "network/load-balancer-pending";

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let listed = scene
        .cluster
        .live("Service")
        .filter(|service| service.at("spec.type").str() == "LoadBalancer")
        .map(|service| &service.id);
    let told = scene
        .clues_to(crate::catalog::Stage::Object)
        .filter(|(id, clue)| clue.hit.cause() == CAUSE && (id.kind != "Pod" || scene.is_excerpt))
        .map(|(id, _)| id);
    listed.chain(told).unique().filter_map(|id| fault(scene, id)).collect()
}

fn fault(scene: &Scene<'_>, id: &ObjectRef) -> Option<Root> {
    let service = scene.cluster.object(id).filter(|service| service.is_live());
    let refusal = scene.clues(id).iter().rfind(|clue| clue.hit.cause() == CAUSE);
    let root = match (service, refusal) {
        (Some(service), _)
            if service.at("status.loadBalancer.ingress").items().next().is_some()
                || service.at("spec.externalIPs").items().next().is_some() =>
        {
            return None;
        }
        (_, Some(clue)) if !scene.is_absent(id) => Root::of_clue(clue),
        (Some(service), None) if !service.at("status.loadBalancer.ingress").is_unknown() => {
            let has_provider = scene.events(id).any(|event| event.reason == "EnsuringLoadBalancer");
            if has_provider && scene.is_within(service.at("metadata.creationTimestamp").when(), 5 * MINUTE)
                || scene.is_within(service.at("metadata.creationTimestamp").when(), MINUTE)
            {
                return None;
            }
            Root::new(CAUSE, Confidence::Likely).flag("no_provider", !has_provider).state(if scene.is_excerpt {
                State::Active
            } else {
                State::Latent
            })
        }
        _ => return None,
    };
    let root = service
        .iter()
        .fold(root, |root, service| root.cite(service.at("spec.type")).cite(service.at("status.loadBalancer")));
    Some(root.on(id).object("service", id).touching([Hurt::new(Symptom::ServiceUnreachable, id)]))
}
