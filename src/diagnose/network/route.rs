//! Ingresses and routes that lead nowhere.

use super::service;
use crate::catalog::Confidence;
use crate::cluster::{Lookup, Object, ObjectRef};
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::scene::Scene;
use crate::diagnose::{Symptom, near};
use crate::syntax::Field;
use itertools::Itertools;

const CAUSE: &str = "network/ingress-backend-missing";

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let routes = ["Ingress", "Route", "HTTPRoute"].into_iter().flat_map(|kind| scene.cluster.all(kind));
    let routes = routes.filter(|route| route.is_live() || scene.is_excerpt);
    routes
        .map(|route| Hurt::new(Symptom::RouteBroken, &route.id).slight(true))
        .filter(|hurt| why(scene, hurt).is_answer())
        .collect()
}

/// Each backend's Service name and port.
fn backends(route: &Object) -> Vec<(Field<'_>, Field<'_>)> {
    let spec = route.at("spec");
    let paths =
        spec.get("rules").items().flat_map(|rule| rule.at("http.paths").items()).map(|path| path.get("backend"));
    let ingress =
        paths.chain([spec.get("defaultBackend"), spec.get("backend")]).map(|backend| match backend.get("service") {
            service if service.exists() => (
                service.get("name"),
                Some(service.at("port.number")).filter(|port| port.exists()).unwrap_or(service.at("port.name")),
            ),
            _ => (backend.get("serviceName"), backend.get("servicePort")),
        });
    let is_local = |backend: &Field<'_>| {
        !backend.get("namespace").exists() && backend.get("kind").text().is_none_or(|kind| kind == "Service")
    };
    let gateway = spec
        .get("rules")
        .items()
        .flat_map(|rule| rule.get("backendRefs").items())
        .filter(is_local)
        .map(|backend| (backend.get("name"), backend.get("port")));
    let all = ingress.chain(gateway).chain([(spec.at("to.name"), Field::unknown())]);
    // Some controllers take this port name to mean that an annotation holds the action.
    all.filter(|(name, port)| name.exists() && port.str() != "use-annotation")
        .unique_by(|(name, port)| (name.str(), port.str()))
        .collect()
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let Some(route) = scene.cluster.object(&hurt.object) else { return Why::default() };
    let namespace = route.namespace();
    let missing = |kind: &str, namespace: &str, name: Field<'_>| {
        let root = Root::new(CAUSE, Confidence::Confirmed)
            .on(&route.id)
            .object("route", &route.id)
            .object("missing", &ObjectRef::new(kind, namespace, name.str()));
        root.maybe("near", near::nearest(name.str(), scene.names(kind, namespace))).cite(name)
    };
    let told =
        |name: &str| scene.clues(&route.id).iter().find(|clue| clue.hit.cause() == CAUSE && clue.get("name") == name);
    let unresolved = |name: &str| {
        let mut conditions = route.at("status.parents").items().flat_map(|parent| parent.get("conditions").items());
        conditions
            .find(|own| own.get("reason").str() == "BackendNotFound" && own.get("message").str().contains(name))
            .map(|own| own.get("message"))
    };
    let of_backend = |(name, port): (Field<'_>, Field<'_>)| match scene.cluster.lookup("Service", namespace, name.str())
    {
        Lookup::Absent(_) => missing("Service", namespace, name).into(),
        Lookup::Unknown if unresolved(name.str()).is_some() => {
            missing("Service", namespace, name).cite(unresolved(name.str())).into()
        }
        Lookup::Unknown => {
            told(name.str()).map_or_else(Why::default, |clue| missing("Service", namespace, name).cite(clue).into())
        }
        Lookup::Present(service) => {
            let ports = service.at("spec.ports");
            let key = if port.int().is_some() { "port" } else { "name" };
            let is_wrong = port.exists()
                && ports.exists()
                && ports.items().all(|own| !own.get(key).is_unknown() && own.get(key).str() != port.str());
            if is_wrong && service.at("spec.type").str() != "ExternalName" {
                let root = Root::new(CAUSE, Confidence::Confirmed)
                    .on(&route.id)
                    .object("route", &route.id)
                    .object("service", &service.id)
                    .text("port", port.str());
                return root
                    .list("ports", ports.items().map(|own| own.get("port").str()))
                    .cite(port)
                    .cite(ports.items().next())
                    .into();
            }
            Why::because(service::hurt(scene, service))
        }
    };
    let secrets = route.at("spec.tls").items().map(|tls| ("Secret", namespace, tls.get("secretName")));
    let named = secrets
        .chain([("IngressClass", "", route.at("spec.ingressClassName"))])
        .filter(|(.., name)| name.non_empty().is_some());
    let absent = named.filter(|(kind, namespace, name)| scene.is_absent(&ObjectRef::new(kind, namespace, name.str())));
    backends(route)
        .into_iter()
        .map(of_backend)
        .chain(absent.map(|(kind, namespace, name)| missing(kind, namespace, name).into()))
        .collect()
}
