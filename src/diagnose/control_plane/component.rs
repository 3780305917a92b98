//! The cluster's own components, and whether the scheduler and controller manager run.

use crate::catalog::Confidence;
use crate::cluster::{ObjectRef, Pod};
use crate::diagnose::graph::{Hurt, Root, Why};
use crate::diagnose::pod::{self, Patient};
use crate::diagnose::scene::{MINUTE, Scene};
use crate::diagnose::{Arg, Evidence, node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    Scheduler,
    ControllerManager,
    Etcd,
    ApiServer,
    Dns,
    Proxy,
    Network,
}

const NAMES: [(Component, &[&str]); 7] = [
    (Component::Scheduler, &["kube-scheduler", "openshift-kube-scheduler"]),
    (Component::ControllerManager, &["kube-controller-manager"]),
    (Component::Etcd, &["etcd-"]),
    (Component::ApiServer, &["kube-apiserver"]),
    (Component::Dns, &["coredns", "kube-dns", "dns-default", "rke2-coredns-rke2-coredns"]),
    (Component::Proxy, &["kube-proxy"]),
    (
        Component::Network,
        &[
            "calico-node",
            "canal",
            "rke2-canal",
            "kube-flannel",
            "cilium",
            "weave-net",
            "aws-node",
            "kindnet",
            "antrea-agent",
            "ovnkube-node",
            "kube-router",
            "azure-cns",
        ],
    ),
];

/// A leader renews its lease every few seconds.
const LEASE_GRACE: i64 = MINUTE;

impl Component {
    pub fn of(pod: &Pod<'_>) -> Option<Self> {
        Self::named(pod.namespace(), pod.name())
    }

    pub fn named(namespace: &str, name: &str) -> Option<Self> {
        let is_system = namespace.is_empty()
            || ["kube-", "openshift-", "calico-", "cilium", "ovn-"].iter().any(|prefix| namespace.starts_with(prefix));
        let is_helper =
            ["autoscaler", "operator", "guard", "termination", "envoy"].iter().any(|word| name.contains(word));
        NAMES
            .iter()
            .find(|(_, prefixes)| is_system && !is_helper && prefixes.iter().any(|prefix| name.starts_with(prefix)))
            .map(|row| row.0)
    }

    pub fn is_control_plane(self) -> bool {
        matches!(self, Self::Scheduler | Self::ControllerManager | Self::Etcd | Self::ApiServer)
    }

    fn cause(self) -> Option<&'static str> {
        Some(match self {
            Self::Scheduler => "control-plane/scheduler-down",
            Self::ControllerManager => "control-plane/controller-manager-down",
            Self::Etcd => "control-plane/etcd-unhealthy",
            Self::Dns => "network/dns-down",
            Self::Proxy => node::proxy::CAUSE,
            Self::Network => "node/network-plugin-not-ready",
            Self::ApiServer => return None,
        })
    }

    /// The name of its unit and lease.
    fn daemon(self) -> &'static str {
        if self == Self::Scheduler { "kube-scheduler" } else { "kube-controller-manager" }
    }
}

/// A component that merely crashes is best named as that component being down.
pub fn recast(patient: &Patient<'_, '_>, root: Root) -> Root {
    let component = Component::of(patient.pod).filter(|_| patient.pod.ready != Some(true));
    let Some((component, cause)) = component.and_then(|component| Some((component, component.cause()?))) else {
        return root;
    };
    let root = root.recast(cause, Confidence::Likely).flag("crashes", true);
    match (component, patient.scene.node_name(patient.pod)) {
        (Component::Proxy, name) if !name.is_empty() => root.shared_by(&node::id(name)),
        _ => root,
    }
}

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    [Component::Scheduler, Component::ControllerManager]
        .into_iter()
        .filter_map(|component| why_down(scene, component))
        .flat_map(|why| why.roots)
        .collect()
}

/// What shows that no replica of the component does its work.
pub fn why_down(scene: &Scene<'_>, component: Component) -> Option<Why> {
    let (daemon, cause) = (component.daemon(), component.cause()?);
    let lease = scene.cluster.get("Lease", "kube-system", daemon).map(|lease| (lease, lease.at("spec.renewTime")));
    // Against the nodes' leases, so that a slow collection or a dead API does not count.
    let latest = scene
        .cluster
        .in_namespace("Lease", "kube-node-lease")
        .filter_map(|lease| scene.age(lease.at("spec.renewTime").when()))
        .min();
    let is_stale = lease.zip(latest).map(|((_, renewed), latest)| scene.is_older(renewed.when(), latest + LEASE_GRACE));
    let pods: Vec<_> = scene.pods.named_like("kube-system", daemon).iter().filter(|pod| pod.is_live()).collect();
    let ill: Vec<Hurt> = pods.iter().filter_map(|pod| pod::hurt(scene, pod)).collect();
    if !ill.is_empty() && ill.len() == pods.len() {
        return Some(Why::because(ill));
    }
    let units = || {
        scene
            .cluster
            .hosts
            .iter()
            .flat_map(|host| host.units.iter().filter(|unit| unit.name == daemon).map(move |unit| (host, unit)))
    };
    let stopped = units()
        .find(|(_, unit)| unit.state == "failed" || unit.enabled)
        .filter(|_| units().all(|(_, unit)| unit.state != "active"));
    if let Some((host, unit)) = stopped {
        let root = Root::new(cause, Confidence::Confirmed)
            .text("node", &host.name)
            .text("unit_state", &unit.state)
            .on(&node::id(&host.name));
        return Some(root.cite(Evidence { loc: unit.loc, time: unit.since }).since(unit.since).into());
    }
    let (lease, renewed) = lease.filter(|_| is_stale == Some(true) && super::outage(scene).is_none())?;
    let root = Root::new(cause, Confidence::Confirmed)
        .on(&lease.id)
        .arg("renewed", renewed.when().map(Arg::Time))
        .cite(renewed)
        .since(renewed.when());
    Some(root.flag("missing", pods.is_empty() && scene.cluster.listing("Pod", "kube-system").is_some()).into())
}

/// No scheduler has said anything about a Pending pod.
pub fn why_never_tried(patient: &Patient<'_, '_>, trusts_silence: bool) -> Option<Why> {
    let (scene, pod) = (patient.scene, patient.pod);
    if pod.condition("PodScheduled").exists() || scene.events(&pod.id).next().is_some() {
        return None;
    }
    let name = pod.spec("schedulerName");
    let root =
        Root::new("control-plane/scheduler-down", Confidence::Likely).about_pod(scene, pod).cite(patient.ailment.field);
    if name.non_empty().is_some_and(|name| name != "default-scheduler") {
        return Some(root.on_pod(scene, pod).text("scheduler", name.str()).cite(name).into());
    }
    // A table row says nothing of conditions, and an abridged description may have lost them.
    let is_complete = (pod.is_whole() && pod.uid().is_some())
        || (pod.spec("tolerations").exists() && pod.status.get("conditions").is_absent());
    let is_described =
        is_complete || (scene.is_excerpt && !pod.spec("nodeSelector").is_unknown() && pod.spec("nodeName").is_absent());
    let born = pod.object.and_then(|object| object.at("metadata.creationTimestamp").when());
    let root = if is_complete { root } else { root.sure(Confidence::Possible) };
    let by_silence = (trusts_silence && is_described && pod.is_live() && !scene.is_within(born, 20))
        .then(|| root.key("").flag("silent", true));
    why_down(scene, Component::Scheduler)
        .or_else(|| Why::because(super::outage(scene)).answer())
        .or_else(|| by_silence.map(Why::from))
}

/// A workload's controller has not acted on it.
pub fn why_not_reconciled(scene: &Scene<'_>, workload: &ObjectRef) -> Option<Why> {
    let by_silence = || {
        let object = scene.cluster.object(workload)?;
        let observed = object.at("status.observedGeneration");
        let is_behind =
            !observed.is_unknown() && observed.int().unwrap_or(0) < object.at("metadata.generation").int()?;
        let is_new = scene.is_within(object.at("metadata.creationTimestamp").when(), 30);
        let is_leading = scene.cluster.get("Lease", "kube-system", Component::ControllerManager.daemon()).is_some();
        let root = Root::new("control-plane/controller-manager-down", Confidence::Likely)
            .object("workload", workload)
            .flag("silent", true);
        (is_behind && !is_new && !is_leading).then(|| root.cite(object.at("metadata.generation")).cite(observed).into())
    };
    why_down(scene, Component::ControllerManager)
        .or_else(|| Why::because(super::outage(scene)).answer())
        .or_else(by_silence)
}
