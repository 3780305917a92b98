//! Follows a call that fails to the Service, policy or setting behind it.

use super::rejection::{CREDENTIALS, UNHEALTHY};
use super::target::{endpoint_in, service_at};
use super::{dns, service};
use crate::catalog::{Confidence, Stage};
use crate::cluster::address::{self, Address};
use crate::cluster::policy::{self, Destination};
use crate::cluster::{Container, Object, Pod, owners};
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::pod::Patient;
use crate::diagnose::pod::ailment::Trouble;
use crate::diagnose::scene::{Clue, MINUTE, Origin, Scene};
use crate::diagnose::{Symptom, config, node, pod};
use itertools::Itertools;

/// How a call failed, which is the name of its signature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    Refused,
    TimedOut,
    UnknownHost,
    NoResolver,
    /// The other end answered, and will not do the work.
    Declined,
    Credentials,
}

impl Failure {
    fn of(clue: &Clue<'_>) -> Option<Self> {
        Some(match clue.hit.name() {
            _ if clue.stage() != Stage::ContainerRun => return None,
            "refused" => Self::Refused,
            "timeout" => Self::TimedOut,
            "unknown-host" => Self::UnknownHost,
            "no-resolver" => Self::NoResolver,
            _ if clue.hit.cause() == UNHEALTHY => Self::Declined,
            _ if clue.hit.cause() == CREDENTIALS => Self::Credentials,
            _ => return None,
        })
    }
}

pub fn is_failed_call(clue: &Clue<'_>) -> bool {
    Failure::of(clue).is_some()
}

/// The failed calls that a ready pod logged lately.
fn recent_failures<'s, 'a>(scene: &'s Scene<'a>, pod: &Pod<'a>) -> impl Iterator<Item = &'s Clue<'a>> {
    let is_recent = move |clue: &&Clue<'a>| clue.origin == Origin::ContainerLog && scene.is_fresh(clue, 5 * MINUTE);
    scene.clues(&pod.id).iter().rev().filter(|clue| is_failed_call(clue)).filter(is_recent)
}

pub fn logs_errors<'a>(scene: &Scene<'a>, pod: &Pod<'a>) -> Option<Hurt> {
    let clue = recent_failures(scene, pod).next().filter(|_| pod.is_serving())?;
    Some(Hurt::new(Symptom::PodLogsErrors, &pod.id).cite(clue).slight(true))
}

/// A ready pod may log all sorts of things, so only a fault that the input proves counts.
pub fn why_errors<'a>(scene: &Scene<'a>, pod: &Pod<'a>) -> Why {
    let distinct =
        recent_failures(scene, pod).unique_by(|clue| (clue.hit.name(), endpoint_in(scene, pod, clue.text))).take(10);
    let proven = |clue: &Clue<'a>| {
        let mut why = Call::new(scene, pod, pod.container(clue.container), clue).why();
        let is_credible =
            |root: &Root| root.confidence > Confidence::Possible && (root.id != CREDENTIALS || scene.is_excerpt);
        why.roots.retain(is_credible);
        Why { otherwise: None, missing: Vec::new(), ..why }
    };
    distinct.map(proven).collect()
}

pub fn why_call_fails<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Why {
    Call::new(patient.scene, patient.pod, patient.container_in(clue), clue).why()
}

/// With no log to go by, a Service that the settings name and that is broken is the likely reason.
pub fn why_by_settings(patient: &Patient<'_, '_>) -> Option<Why> {
    let (scene, pod) = (patient.scene, patient.pod);
    let addresses = address::in_settings(scene.cluster, pod, patient.container());
    let services = addresses.iter().filter_map(|address| Some((address, service_at(scene, pod, &address.host)?)));
    let mut others = services
        .filter(|(_, service)| service::backends(scene, service).iter().all(|backend| backend.owner != pod.owner))
        .peekable();
    let bypass = others.peek().and_then(|_| dns::bypass(scene, pod)).map(Why::from);
    let last_lines =
        || scene.logs(&patient.witness.id).iter().flat_map(|log| &log.tail).map(|line| line.text.to_lowercase());
    // A log that ends in an error of another kind outweighs a guess from settings.
    let may_be_calling = |host: &str| {
        patient.ailment.trouble == Trouble::NotReady
            || last_lines().next().is_none()
            || last_lines()
                .any(|line| [host, "connect", "database", "sql", "waiting"].iter().any(|word| line.contains(word)))
    };
    let broken = others.filter(|(address, _)| may_be_calling(&address.host));
    let broken = broken
        .filter_map(|(address, service)| Some(Why::because([service::hurt(scene, service)?]).proved_by(address.field)));
    let slip = || {
        let used = addresses.iter().filter(|address| may_be_calling(&address.host));
        let mut faults =
            used.filter_map(|address| config::address::fault(scene, pod, &address.host, address.port, Some(address)));
        Some(faults.find(config::address::is_slip)?.sure(Confidence::Likely).or_else(&["container/exits"]).into())
    };
    bypass.or_else(|| broken.collect::<Why>().answer()).or_else(slip)
}

pub struct Call<'s, 'a> {
    pub scene: &'s Scene<'a>,
    pub pod: &'s Pod<'a>,
    pub clue: &'s Clue<'a>,
    pub failure: Failure,
    /// Empty when the line does not say.
    pub host: &'s str,
    port: Option<i64>,
    settings: Vec<Address<'a>>,
}

impl<'s, 'a> Call<'s, 'a> {
    fn new(scene: &'s Scene<'a>, pod: &'s Pod<'a>, container: Container<'a>, clue: &'s Clue<'a>) -> Self {
        let failure = Failure::of(clue).unwrap_or(Failure::Refused);
        let is_lookup = matches!(failure, Failure::UnknownHost | Failure::NoResolver);
        let found = endpoint_in(scene, pod, clue.text).filter(|(_, port)| !(is_lookup && *port == 53));
        let at_server = clue.text.split_once("server at \"").and_then(|(_, rest)| rest.split('"').next());
        let host = clue
            .hit
            .get("host")
            .or(at_server)
            .or(found.map(|(host, _)| host))
            .unwrap_or("")
            .trim_end_matches(['.', ':']);
        let port = clue.get("port").parse().ok().or(found.filter(|(found, _)| *found == host).map(|(_, port)| port));
        Self { scene, pod, clue, failure, host, port, settings: address::in_settings(scene.cluster, pod, &container) }
    }

    pub fn root(&self, id: &str, confidence: Confidence) -> Root {
        let root = Root::of_clue(self.clue)
            .recast(id, confidence)
            .on_pod(self.scene, self.pod)
            .text("container", self.clue.container);
        root.text("host", self.host).maybe("port", self.port.map(|port| port.to_string()))
    }

    /// Where the call went: the address in the line, or else each one in the settings.
    pub(super) fn targets(&self) -> Vec<(&str, Option<i64>, Option<&Address<'a>>)> {
        if self.host.is_empty() {
            return self.settings.iter().map(|setting| (setting.host.as_str(), setting.port, Some(setting))).collect();
        }
        let service = service_at(self.scene, self.pod, self.host).map(|service| &service.id);
        let is_same = |setting: &&Address<'a>| {
            setting.host == self.host
                || (service.is_some() && service_at(self.scene, self.pod, &setting.host).map(|s| &s.id) == service)
        };
        let setting = self.settings.iter().filter(is_same).min_by_key(|setting| setting.port != self.port);
        vec![(
            setting.map_or(self.host, |setting| &setting.host),
            self.port.or(setting.and_then(|setting| setting.port)),
            setting,
        )]
    }

    fn why(&self) -> Why {
        let is_local = matches!(self.host, "localhost" | "127.0.0.1" | "0.0.0.0");
        match self.failure {
            Failure::Credentials
                if self.clue.text.contains("'localhost'") || self.clue.text.contains("'127.0.0.1'") =>
            {
                Why::default()
            }
            Failure::Credentials => self.bad_credentials().into(),
            Failure::Declined => self.declined().into(),
            Failure::NoResolver => dns::why_lookup_fails(self),
            _ if is_local => self.meant_for_a_service().into_iter().map(Why::from).collect(),
            _ => {
                let answers = self
                    .targets()
                    .into_iter()
                    .filter_map(|(host, port, setting)| self.why_target_fails(host, port, setting));
                answers.collect::<Why>().answer().map_or_else(|| self.guess(), |why| why.proved_by(self.clue))
            }
        }
    }

    fn why_target_fails(&self, host: &str, port: Option<i64>, setting: Option<&Address<'a>>) -> Option<Why> {
        let (scene, pod) = (self.scene, self.pod);
        let is_stated = !self.host.is_empty();
        if let Some(root) = config::address::fault(scene, pod, host, port, setting) {
            let is_slip = config::address::is_slip(&root);
            let fits = root.args.contains_key("ports") != (self.failure == Failure::UnknownHost) || is_stated;
            return (fits && (is_stated || is_slip))
                .then(|| root.cite(self.clue).text("message", self.clue.excerpt()).into());
        }
        let Some(service) = service_at(scene, pod, host) else { return self.why_namesakes_fail(host) };
        let backends = service::backends(scene, service);
        let is_headless = service.at("spec.clusterIP").str() == "None";
        if self.failure == Failure::UnknownHost
            && !(is_headless && backends.iter().all(|backend| !backend.is_serving()))
        {
            // A short name resolves only in the namespace of the Service, which may not be the pod's.
            let may_be_elsewhere = pod.namespace().is_empty() && !service.namespace().is_empty() && !host.contains('.');
            return (is_stated && !may_be_elsewhere).then(|| dns::why_lookup_fails(self));
        }
        if let Some(hurt) =
            service::hurt(scene, service).filter(|_| backends.iter().all(|backend| backend.id != pod.id))
        {
            return Some(Why::because([hurt]).proved_by(setting.map(|setting| setting.field)));
        }
        let offered =
            service.at("spec.ports").items().find(|own| port.is_none_or(|port| own.get("port").int() == Some(port)));
        let destination = Destination {
            pod: backends.first().copied(),
            namespace: service.namespace(),
            port: offered.and_then(|own| own.get("targetPort").int()),
        };
        if let Some(policy) = policy::blocking(scene.cluster, pod, &destination)
            .filter(|_| is_stated || self.failure == Failure::TimedOut)
        {
            return Some(self.blocked_by(policy).object("service", &service.id).into());
        }
        node::proxy::why_down(scene, scene.node_name(pod)).filter(|_| !is_headless)
    }

    /// A default of `localhost` that was never changed, where a Service has the port and no container of the pod does.
    fn meant_for_a_service(&self) -> Option<Root> {
        let port = self.port?.to_string();
        let is_own =
            self.pod.containers().iter().any(|container| container.spec("ports").find("containerPort", &port).exists());
        let mut services = self.scene.cluster.in_namespace("Service", self.pod.namespace());
        let service = services
            .find(|service| service.at("spec.ports").find("port", &port).exists())
            .filter(|_| !is_own && !self.pod.is_serving())?;
        let is_other = service::backends(self.scene, service)
            .iter()
            .all(|backend| backend.owner.is_none() || backend.owner != self.pod.owner);
        is_other.then(|| {
            self.root(config::address::CAUSE, Confidence::Likely)
                .flag("local", true)
                .object("service", &service.id)
                .cite(service.loc())
        })
    }

    /// With no Service in the input, pods that bear its name stand for it.
    fn why_namesakes_fail(&self, host: &str) -> Option<Why> {
        let id = address::service_named(self.scene.cluster, self.pod.namespace(), host)?;
        let name = ["-headless", "-service", "-svc", "-master", "-primary"]
            .iter()
            .find_map(|ending| id.name.strip_suffix(ending))
            .unwrap_or(&id.name);
        let is_namesake = |other: &&Pod<'a>| {
            other.id != self.pod.id && !other.has_ended() && [name, &id.name].contains(&owners::name_stem(other.name()))
        };
        let pods = self.scene.pods.named_like(&id.namespace, name).iter().filter(is_namesake);
        Why::because(pods.map(|other| pod::hurt(self.scene, other)).collect::<Option<Vec<_>>>()?).answer()
    }

    pub fn blocked_by(&self, policy: &Object) -> Root {
        let root = self.root("network/policy-blocks", Confidence::Likely).on(&policy.id).object("policy", &policy.id);
        root.cite(policy.at("spec.podSelector")).cite(policy.at("spec.ingress")).cite(policy.at("spec.egress"))
    }

    /// Nothing in the input is broken, or the input does not show the other end.
    fn guess(&self) -> Why {
        let root = match self.failure {
            Failure::UnknownHost if dns::bypass(self.scene, self.pod).is_some() => return dns::why_lookup_fails(self),
            Failure::UnknownHost if self.host.is_empty() => {
                self.root(config::address::CAUSE, Confidence::Possible).or_else(&[dns::CAUSE])
            }
            Failure::UnknownHost => return dns::why_outside_name_fails(self),
            Failure::TimedOut => {
                let outside = Destination { pod: None, namespace: "", port: self.port };
                let policy = policy::blocking(self.scene.cluster, self.pod, &outside).filter(|_| {
                    self.targets().iter().all(|(host, ..)| service_at(self.scene, self.pod, host).is_none())
                });
                if let Some(policy) = policy.filter(|_| !self.host.is_empty()) {
                    return self.blocked_by(policy).into();
                }
                self.root("network/policy-blocks", Confidence::Possible).or_else(&[
                    UNHEALTHY,
                    config::address::CAUSE,
                    node::proxy::CAUSE,
                ])
            }
            _ => self.root(config::address::CAUSE, Confidence::Possible).or_else(&[
                UNHEALTHY,
                "network/service-port-mismatch",
                "workload/scaled-to-zero",
                "container/exits",
            ]),
        };
        Why::default()
            .otherwise(root.flag("unexplained", true))
            .lacking(self.scene.unlisted("Service", self.pod.namespace()))
    }
}
