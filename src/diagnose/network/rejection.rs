//! Calls that arrive, and that the other end turns down.

use super::dependency::Call;
use super::service;
use super::target::service_at;
use crate::cluster::Object;
use crate::diagnose::graph::Root;
use itertools::Itertools;

pub const UNHEALTHY: &str = "workload/dependency-unhealthy";
pub const CREDENTIALS: &str = "config/bad-credentials";

impl<'a> Call<'_, 'a> {
    /// The Service that a database's answer came from: the one named, or the one whose port or name fits.
    fn answering_service(&self) -> Option<&'a Object> {
        let services: Vec<&Object> = self
            .targets()
            .iter()
            .filter_map(|(host, ..)| service_at(self.scene, self.pod, host))
            .unique_by(|service| &service.id)
            .collect();
        let text = self.clue.text.to_lowercase();
        let stores = [
            ("mysql", 3306),
            ("maria", 3306),
            ("postgres", 5432),
            ("psql", 5432),
            ("redis", 6379),
            ("mongo", 27017),
            ("sql", 3306),
            ("sql", 5432),
        ];
        let offers = |service: &Object, port: i64| {
            service.at("spec.ports").items().any(|own| own.get("port").int() == Some(port))
        };
        let by_text = stores
            .iter()
            .filter(|(word, _)| text.contains(word))
            .find_map(|(_, port)| services.iter().find(|service| offers(service, *port)));
        let any_store = || services.iter().find(|service| stores.iter().any(|(_, port)| offers(service, *port)));
        by_text.or_else(any_store).or(services.iter().exactly_one().ok()).copied()
    }

    pub(super) fn declined(&self) -> Root {
        let root = self.root(UNHEALTHY, self.clue.hit.pattern.signature.confidence);
        let Some(service) = self.answering_service() else { return root };
        let backend =
            service::backends(self.scene, service).first().and_then(|backend| self.scene.workload_of(backend));
        let blamed = backend.unwrap_or_else(|| service.id.clone());
        root.object("service", &service.id).object("dependency", &blamed).on(&blamed)
    }

    pub(super) fn bad_credentials(&self) -> Root {
        let containers = self.pod.containers();
        let by_key = containers
            .iter()
            .flat_map(|container| container.spec("env").items())
            .map(|variable| variable.at("valueFrom.secretKeyRef.name"));
        let whole = containers
            .iter()
            .flat_map(|container| container.spec("envFrom").items())
            .map(|source| source.at("secretRef.name"));
        let secrets: Vec<_> = by_key.chain(whole).filter(|name| name.exists()).collect();
        let root = self
            .root(CREDENTIALS, self.clue.hit.pattern.signature.confidence)
            .list("secrets", secrets.iter().map(|name| name.str()))
            .or_else(&self.clue.hit.pattern.signature.alternatives);
        self.answering_service()
            .iter()
            .fold(root.cite(secrets.first().copied()), |root, service| root.object("service", &service.id))
    }
}
