//! What the scheduler's message says when no replay is possible.

use crate::catalog::{Confidence, Hit, Stage};
use crate::cluster::node::is_control_plane_key;
use crate::cluster::scheduler::{Demand, message::Message};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::Scene;
use crate::diagnose::{Evidence, node, storage};

const TAINT: &str = "scheduling/untolerated-taint";
const CORDON: &str = "scheduling/node-cordoned";
const SELECTOR: &str = "scheduling/node-selector-mismatch";
const AFFINITY: &str = "scheduling/node-affinity-mismatch";

/// The scheduler's recorded answer.
pub struct Verdict<'a> {
    pub nodes: Option<usize>,
    pub evidence: Evidence,
    reasons: Vec<Reason<'a>>,
}

struct Reason<'a> {
    count: usize,
    text: &'a str,
    hit: Hit,
}

impl Reason<'_> {
    fn taint(&self) -> &str {
        self.hit.get("key").unwrap_or("")
    }

    fn is_node_health(&self) -> bool {
        node::is_health_taint(self.taint()) || self.hit.cause().starts_with("node/")
    }

    /// Nodes that refuse for these reasons may well be meant for other pods.
    fn is_routine(&self) -> bool {
        matches!(self.hit.cause(), TAINT | CORDON | SELECTOR)
    }

    fn is_volume_conflict(&self) -> bool {
        self.hit.name() == "conflict"
    }
}

impl<'a> Verdict<'a> {
    pub fn read(scene: &Scene<'a>, text: &'a str, evidence: Evidence) -> Self {
        let message = Message::parse(text);
        let reason = |&(count, text): &(Option<usize>, &'a str)| {
            let hit = scene
                .catalog
                .for_events()
                .hits(text)
                .into_iter()
                .find(|hit| hit.pattern.signature.explains == Stage::Scheduling)?;
            Some(Reason { count: count.unwrap_or(0), text, hit })
        };
        Self { nodes: message.nodes, evidence, reasons: message.reasons.iter().filter_map(reason).collect() }
    }

    pub fn is_about_claims(&self) -> bool {
        self.reasons.iter().any(|reason| reason.hit.name() == "unbound")
    }

    pub fn names_taint(&self) -> bool {
        self.reasons.iter().any(|reason| matches!(reason.hit.cause(), TAINT | CORDON))
    }

    pub fn causes(&self) -> impl Iterator<Item = &str> {
        self.reasons.iter().filter(|reason| !is_control_plane_key(reason.taint())).map(|reason| reason.hit.cause())
    }

    /// Whether a replay's cause fits the message, which names only the first obstacle of each node.
    pub fn allows(&self, cause: &str, may_be_hidden: bool) -> bool {
        let fits = |reason: &Reason<'_>| match cause {
            AFFINITY => reason.hit.cause() == SELECTOR,
            _ if storage::placement::CAUSES.contains(&cause) => {
                reason.hit.cause().starts_with("storage/") || reason.hit.cause() == SELECTOR
            }
            "scheduling/pod-affinity-unsatisfied" | "scheduling/pod-anti-affinity-conflict" => {
                reason.hit.cause().contains("/pod-")
            }
            _ => reason.hit.cause() == cause,
        };
        may_be_hidden || self.reasons.is_empty() || self.is_about_claims() || self.reasons.iter().any(fits)
    }
}

pub fn resource_cause(resource: &str) -> &'static str {
    match resource {
        "cpu" => "scheduling/insufficient-cpu",
        "memory" => "scheduling/insufficient-memory",
        _ => "scheduling/insufficient-resource",
    }
}

pub fn why<'a>(patient: &Patient<'_, 'a>, demand: &Demand<'a>, verdict: &Verdict<'a>) -> Why {
    let mut reasons: Vec<&Reason<'a>> =
        verdict.reasons.iter().filter(|reason| !is_control_plane_key(reason.taint())).collect();
    if reasons.is_empty() {
        reasons = verdict.reasons.iter().collect();
    }
    // A node that failed a later filter passed the earlier ones, so it is the nearest to fitting.
    let deepest = reasons.iter().filter(|reason| !reason.is_routine() && !reason.is_node_health());
    let deepest = deepest
        .max_by_key(|reason| (!reason.is_volume_conflict(), reason.hit.pattern.signature.weight, reason.count))
        .copied();
    let outweighs =
        |ill: &&&Reason<'a>| deepest.is_none_or(|other| other.is_volume_conflict() || ill.count >= other.count);
    if let Some(ill) =
        reasons.iter().filter(|reason| reason.is_node_health()).max_by_key(|reason| reason.count).filter(outweighs)
    {
        let taint = if ill.taint().is_empty() { node::taint_of_cause(ill.hit.cause()) } else { ill.taint() };
        return node::why_tainted(patient.scene, "", taint, verdict.evidence);
    }
    let Some(chosen) = deepest.or_else(|| choose_routine(patient, demand, &reasons)) else { return Why::default() };
    let others: Vec<&str> =
        reasons.iter().map(|reason| reason.hit.cause()).filter(|cause| *cause != chosen.hit.cause()).collect();
    let counted: usize = verdict.reasons.iter().map(|reason| reason.count).sum();
    // Recent schedulers look only at a local volume's own node, and count no other.
    let is_narrowed = verdict.nodes.is_some_and(|nodes| counted < nodes) && !patient.pod.claims().is_empty();
    if chosen.is_volume_conflict() || (is_narrowed && chosen.hit.cause() == SELECTOR) {
        return storage::placement::why_unseen(patient, demand, &others, chosen.hit.cause() == SELECTOR)
            .proved_first(verdict.evidence);
    }
    // A volume that was made for the claim does not bind either, when no node can reach it.
    if chosen.hit.cause() == "storage/no-volume"
        && let Some(unreachable) = storage::placement::why(patient, demand).answer()
    {
        return unreachable.proved_first(verdict.evidence);
    }
    let signature = &chosen.hit.pattern.signature;
    let is_contested = chosen.is_routine() && !others.is_empty()
        || others.iter().any(|cause| ![TAINT, CORDON, SELECTOR].contains(cause));
    // A volume that was not collected may be what narrows the choice of nodes.
    let has_unseen_claim = patient.pod.claims().iter().any(|(claim, _)| patient.scene.cluster.object(claim).is_none());
    let confidence = if is_contested || has_unseen_claim {
        signature.confidence.min(Confidence::Likely)
    } else {
        signature.confidence
    };
    let root = patient
        .root(chosen.hit.cause(), confidence)
        .cite(verdict.evidence)
        .text("message", chosen.text.trim_end_matches('.'));
    let root =
        chosen.hit.captures.iter().fold(root, |root, (name, value)| root.text(name, value.trim_end_matches('.')));
    let root = root
        .flag(&format!("by_{}", chosen.hit.name().replace('-', "_")), true)
        .or_else(&signature.alternatives)
        .or_else(&others);
    detail(patient, demand, chosen, root).into()
}

/// A pod that selects nodes wants those that are tainted or cordoned, since the others fail its selector.
fn choose_routine<'r, 'a>(
    patient: &Patient<'_, 'a>,
    demand: &Demand<'a>,
    reasons: &[&'r Reason<'a>],
) -> Option<&'r Reason<'a>> {
    let with = |cause: &str| {
        reasons.iter().copied().filter(|reason| reason.hit.cause() == cause).max_by_key(|reason| reason.count)
    };
    let is_selected = |node: &&crate::cluster::Node<'a>| demand.selector.test(&node.labels) == Some(true);
    let selects_some = !demand.selector.is_empty() && patient.scene.nodes.iter().any(|node| is_selected(&node));
    // A taint without a key is most often the control plane's, and so is a lone cordon.
    let named_taint = with(TAINT).filter(|reason| !reason.taint().is_empty());
    let cordon = with(CORDON).filter(|reason| reason.count > 1 || selects_some);
    named_taint.or(cordon).or_else(|| with(SELECTOR)).or_else(|| with(CORDON)).or_else(|| with(TAINT))
}

/// Adds what the pod's own spec shows.
fn detail<'a>(patient: &Patient<'_, 'a>, demand: &Demand<'a>, chosen: &Reason<'a>, root: Root) -> Root {
    let pod = patient.pod;
    match chosen.hit.cause() {
        SELECTOR if !demand.selector.is_empty() => {
            root.text("selector", demand.selector.to_string()).cite(pod.spec("nodeSelector"))
        }
        SELECTOR if pod.spec("nodeSelector").is_absent() || !demand.affinity.terms.is_empty() => {
            let others = root.alternatives.clone();
            root.recast(AFFINITY, Confidence::Likely).or_else(&others).text("selector", demand.affinity.to_string())
        }
        TAINT => {
            let shown = patient
                .scene
                .nodes
                .iter()
                .flat_map(|node| &node.taints)
                .min_by_key(|taint| is_control_plane_key(taint.key));
            if let Some(taint) = shown.filter(|_| chosen.taint().is_empty()) {
                return root.text("taint", taint.to_string()).text("key", taint.key).cite(taint.field.get("key"));
            }
            let taint = [chosen.taint(), chosen.hit.get("value").unwrap_or("")].join("=");
            root.text("taint", taint.trim_end_matches('=')).flag("control_plane", is_control_plane_key(chosen.taint()))
        }
        CORDON => {
            let cordoned: Vec<_> = patient.scene.nodes.iter().filter(|node| node.cordoned).collect();
            let first =
                cordoned.iter().min_by_key(|node| node.is_control_plane).filter(|_| cordoned.len() == chosen.count);
            let root = root.list("nodes", cordoned.iter().map(|node| node.name()));
            first
                .iter()
                .fold(root, |root, node| root.text("node", node.name()).cite(node.object.at("spec.unschedulable")))
        }
        "scheduling/host-port-conflict" => {
            root.maybe("port", demand.host_ports.first().map(|port| port.port.to_string()))
        }
        "scheduling/topology-spread" => root.maybe("key", demand.spread.first().map(|spread| spread.topology_key)),
        "scheduling/pod-affinity-unsatisfied" | "scheduling/pod-anti-affinity-conflict" => {
            let wants_company = chosen.hit.cause().contains("unsatisfied")
                || (demand.pod_anti_affinity.is_empty() && chosen.hit.name() == "either");
            let (id, terms) = match wants_company && !demand.pod_affinity.is_empty() {
                true => ("scheduling/pod-affinity-unsatisfied", &demand.pod_affinity),
                false => (chosen.hit.cause(), &demand.pod_anti_affinity),
            };
            let root = Root { id: id.into(), ..root };
            let selector = terms.first().and_then(|term| term.selector.as_ref());
            root.maybe("selector", selector.map(|selector| selector.to_string()))
                .maybe("key", terms.first().map(|term| term.topology_key))
        }
        _ => {
            let resource = chosen.hit.get("resource").unwrap_or("").trim_end_matches('.');
            let amount = demand.requests.get(resource).map(|amount| crate::cluster::quantity::format(resource, amount));
            let asked = pod
                .containers()
                .iter()
                .map(|c| c.spec("resources.requests").get(resource))
                .find(|field| field.exists());
            root.maybe("request", amount.filter(|_| resource != "pods")).flag("slots", resource == "pods").cite(asked)
        }
    }
}
