//! Faults of the control plane: etcd, aggregated APIs, certificates and the components.

pub mod certificate;
pub mod component;

use super::graph::{Hurt, Root, Why};
use super::pod::Patient;
use super::scene::{Clue, Scene};
use super::{Symptom, network};
use crate::catalog::{Confidence, Stage};
use crate::cluster::{Lookup, Object, ObjectRef};
use component::Component;
use itertools::Itertools;

const ETCD: &str = "control-plane/etcd-unhealthy";
const API_SERVICE: &str = "control-plane/apiservice-unavailable";

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let broken = scene.cluster.live("APIService").filter_map(unavailable);
    let told = clues(scene)
        .filter(|clue| clue.hit.cause() == API_SERVICE && scene.is_excerpt)
        .filter_map(|clue| api_in(scene, clue));
    outage(scene).into_iter().chain(broken).chain(told).collect()
}

/// What logs and commands say of the cluster as a whole, the heaviest first.
fn clues<'s, 'a>(scene: &'s Scene<'a>) -> impl Iterator<Item = &'s Clue<'a>> {
    scene
        .clues(&ObjectRef::default())
        .iter()
        .rev()
        .filter(|clue| clue.stage() == Stage::Cluster)
        .sorted_by_key(|clue| -clue.weight())
}

/// The API itself fails.
pub fn outage(scene: &Scene<'_>) -> Option<Hurt> {
    let clue = clues(scene).find(|clue| ![API_SERVICE, certificate::CAUSE].contains(&clue.hit.cause()))?;
    Some(Hurt::new(Symptom::ApiUnavailable, &ObjectRef::default()).cite(clue))
}

fn unavailable(api: &Object) -> Option<Hurt> {
    let available = api.condition("Available");
    let hurt = || {
        Hurt::new(Symptom::ApiUnavailable, &api.id)
            .status(available.get("reason").str())
            .cite(available.get("message"))
            .cite(available.get("status"))
    };
    available.get("status").is_false().then(hurt)
}

/// The aggregated API that a discovery error names, unless the input shows it to be available.
pub fn api_in(scene: &Scene<'_>, clue: &Clue<'_>) -> Option<Hurt> {
    let id = ObjectRef::new("APIService", "", &format!("{}.{}", clue.hit.get("version")?, clue.get("group")));
    match scene.cluster.object(&id).filter(|api| api.condition("Available").exists()) {
        Some(api) => unavailable(api),
        None => (!scene.is_absent(&id)).then(|| Hurt::new(Symptom::ApiUnavailable, &id).cite(clue)),
    }
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    if hurt.object.kind != "APIService" {
        let mut own = clues(scene).filter(|clue| ![API_SERVICE, certificate::CAUSE].contains(&clue.hit.cause()));
        let Some(first) = own.next() else { return Why::default() };
        let root = own
            .filter(|clue| clue.hit.cause() == first.hit.cause())
            .unique_by(|clue| clue.loc.file)
            .take(3)
            .fold(Root::of_clue(first), Root::cite);
        // In a busy log these are passing signs, but nobody pastes them for nothing.
        return Root { confidence: root.confidence.max(Confidence::Likely), ..root }.into();
    }
    let api = scene.cluster.object(&hurt.object);
    let available = api.map(|api| api.condition("Available"));
    let reference = api.map(|api| api.at("spec.service")).filter(|service| service.exists());
    let service =
        reference.map(|service| ObjectRef::new("Service", service.get("namespace").str(), service.get("name").str()));
    let root = Root::new(API_SERVICE, if api.is_some() { Confidence::Confirmed } else { Confidence::Likely })
        .on(&hurt.object)
        .text("api", &hurt.object.name);
    let root = hurt
        .evidence
        .iter()
        .copied()
        .fold(root, Root::cite)
        .maybe("message", available.and_then(|condition| condition.get("message").text()));
    let root = root
        .text("reason", &hurt.status)
        .since(available.and_then(|condition| condition.get("lastTransitionTime").when()));
    let Some(service) = service else { return root.into() };
    let root = root.object("service", &service);
    match scene.cluster.lookup("Service", &service.namespace, &service.name) {
        Lookup::Present(service) => {
            let hurt = network::service::hurt(scene, service);
            // It is only starting.
            if hurt.is_none() && network::service::is_starting(scene, service) {
                Why::default()
            } else {
                Why::because(hurt).or_root(root)
            }
        }
        lookup => root.flag("missing", matches!(lookup, Lookup::Absent(_)) || hurt.status == "ServiceNotFound").into(),
    }
}

/// The components fail when the API or its certificates do.
pub fn why_component_fails(patient: &Patient<'_, '_>) -> Option<Why> {
    let component = Component::of(patient.pod).filter(|component| component.is_control_plane())?;
    let expired = patient
        .printed()
        .find(|clue| clue.hit.cause() == certificate::CAUSE && patient.scene.is_fresh(clue, 30 * super::scene::MINUTE));
    if let Some(clue) = expired {
        return Some(Root::of_clue(clue).into());
    }
    let own = patient.printed().find(|clue| clue.hit.cause() == ETCD).filter(|_| component == Component::Etcd);
    Why::because(outage(patient.scene))
        .answer()
        .or_else(|| Some(Root::of_clue(own?).sure(Confidence::Likely).about_pod(patient.scene, patient.pod).into()))
}
