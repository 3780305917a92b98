//! Blames the smallest change that would let the pod run on a node meant for it.

use super::by_message::{Verdict, resource_cause};
use super::table;
use crate::catalog::Confidence;
use crate::cluster::node::is_control_plane_key;
use crate::cluster::scheduler::{Demand, Obstacle, Scheduler};
use crate::cluster::{Node, Requirement, quantity};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::Scene;
use crate::diagnose::{Replay, ReplayRow, near, node, storage};
use itertools::Itertools;
use std::sync::Arc;

pub struct Outcome {
    best: usize,
    /// What is wrong with the best node.
    obstacles: Vec<Obstacle>,
    /// Names the best node, and those with the same obstacles.
    peers: Root,
    rows: Arc<[ReplayRow]>,
    /// Some node has both the labels that the pod selects and its volumes.
    is_selectable: bool,
    /// Some nodes have the labels, and the volumes rule them out.
    is_volume_apart: bool,
    pub is_on_every_node: bool,
}

impl Outcome {
    /// `None` when some node is not known to refuse the pod.
    pub fn of<'a>(scene: &Scene<'a>, scheduler: &Scheduler<'a>, demand: &Demand<'a>) -> Option<Self> {
        let replayed = scheduler.replay(scene.cluster, &scene.nodes, &scene.pods, demand);
        let all = replayed.by_node();
        // A node seen only in a table passes every filter for lack of detail.
        let is_detailed = |index: &usize| scene.nodes[*index].labels.complete || !all[*index].is_empty();
        let memory = scheduler.rooms("memory");
        let room = |index: usize| memory[index].map(|(free, _)| -free);
        let cost = |&index: &usize| {
            (all[index].iter().map(|&obstacle| cost(&scene.nodes[index], obstacle)).sum::<u32>(), room(index))
        };
        let is_named = |index: &usize| is_detailed(index) || !demand.selector.is_empty();
        let best = (0..all.len()).filter(is_named).min_by_key(cost).filter(|&best| !all[best].is_empty())?;
        let is_about_labels =
            |o: &Obstacle| matches!(o, Obstacle::NodeSelector | Obstacle::NodeAffinity | Obstacle::VolumeAffinity(_));
        let is_selectable = all.iter().any(|own| !own.iter().any(is_about_labels));
        // Until the labels fit, it is anyone's guess which node's other obstacles matter.
        let obstacles: Vec<Obstacle> =
            all[best].iter().copied().filter(|obstacle| is_selectable || is_about_labels(obstacle)).collect();
        let rows = table::rows(scene, scheduler, demand, &all, best);
        let is_on_every_node = obstacles.iter().all(|obstacle| all.iter().all(|own| own.contains(obstacle)));
        let has_volume_conflict = obstacles.iter().any(|obstacle| matches!(obstacle, Obstacle::VolumeAffinity(_)));
        let is_volume_apart = !is_selectable
            && (has_volume_conflict || storage::placement::excludes_selected(scene, demand))
            && is_selection_met(scene, demand);
        let peers = Root::details().text("node", scene.nodes[best].name());
        Some(Self {
            is_volume_apart,
            best,
            obstacles,
            peers: peers.list("nodes", rows[0].candidates.iter().take(200)),
            rows: rows.into(),
            is_selectable,
            is_on_every_node,
        })
    }
}

/// A node that is ill or cordoned was meant for the pod; one with someone's taint probably was not.
fn cost(node: &Node<'_>, obstacle: Obstacle) -> u32 {
    match obstacle {
        Obstacle::Cordoned if node.is_control_plane => 30,
        Obstacle::Cordoned => 2,
        Obstacle::Taint(at) => match node.taints[at as usize].key {
            key if node::is_health_taint(key) => 1,
            key if is_control_plane_key(key) => 30,
            _ => 10,
        },
        Obstacle::Resource(_, true) => 12,
        Obstacle::NodeSelector | Obstacle::NodeAffinity => 100,
        Obstacle::VolumeAffinity(_) => 90,
        _ => 4,
    }
}

pub fn why<'a>(
    patient: &Patient<'_, 'a>,
    demand: &Demand<'a>,
    outcome: &Outcome,
    verdict: Option<&Verdict<'a>>,
) -> Why {
    let scene = patient.scene;
    let node = &scene.nodes[outcome.best];
    let described = scene.replays.described;
    let sees_all = match verdict.and_then(|verdict| verdict.nodes) {
        Some(count) => described >= count || (scene.nodes.len() >= count && !outcome.is_selectable),
        None => scene.cluster.listing("Node", "").is_some() && described == scene.nodes.len(),
    };
    let mut why: Why = match node::not_ready(scene, node).filter(|_| outcome.is_selectable) {
        Some(ill) if outcome.obstacles.iter().any(|&obstacle| cost(node, obstacle) == 1) => Why::because([ill]),
        _ if outcome.is_volume_apart => storage::placement::why(patient, demand),
        _ => outcome.obstacles.iter().map(|&obstacle| explain(patient, demand, outcome, obstacle)).collect(),
    };
    let is_exact = patient.pod.is_whole() && sees_all;
    let agrees = |root: &Root| verdict.map(|verdict| verdict.allows(&root.id, outcome.obstacles.len() > 1));
    // With part of the picture, the scheduler's own words count for more than a replay.
    if !is_exact && why.roots.iter().all(|root| agrees(root) == Some(false)) && why.because.is_empty() {
        return Why::default();
    }
    for root in &mut why.roots {
        let most = match agrees(root) {
            _ if !sees_all && verdict.is_none() && !scene.seems_listed("Node") => Confidence::Possible,
            Some(true) | None if is_exact => Confidence::Confirmed,
            Some(true) if sees_all && patient.pod.is_live() => Confidence::Confirmed,
            _ => Confidence::Likely,
        };
        root.confidence = root.confidence.min(most);
        root.replay = Some(Replay { subject: patient.pod.id.clone(), rows: outcome.rows.clone() });
        root.evidence.extend(verdict.map(|verdict| verdict.evidence));
        root.alternatives.extend(verdict.into_iter().flat_map(Verdict::causes).map(String::from));
    }
    match verdict {
        Some(verdict) => why.proved_by(verdict.evidence),
        None => why,
    }
}

fn is_selection_met<'a>(scene: &Scene<'a>, demand: &Demand<'a>) -> bool {
    scene
        .nodes
        .iter()
        .any(|node| demand.selector.test(&node.labels) != Some(false) && demand.affinity.test(node) != Some(false))
}

fn explain<'a>(patient: &Patient<'_, 'a>, demand: &Demand<'a>, outcome: &Outcome, obstacle: Obstacle) -> Why {
    let (scene, pod) = (patient.scene, patient.pod);
    let node = &scene.nodes[outcome.best];
    let is_pinned = demand.volumes.iter().any(|volume| volume.options.iter().any(|need| need.is_pinned()));
    let root = |id: &str| {
        let root = patient.root(id, Confidence::Confirmed).with(&outcome.peers);
        let pin = demand
            .volumes
            .iter()
            .flat_map(|volume| &volume.options)
            .find(|need| need.is_pinned())
            .filter(|_| is_pinned);
        pin.iter().fold(root, |root, need| root.object("volume", &need.source.id))
    };
    let affinity = |kind: &str, at: u16| {
        pod.spec("affinity").get(kind).get("requiredDuringSchedulingIgnoredDuringExecution").items().nth(at.into())
    };
    let root = match obstacle {
        Obstacle::Cordoned => {
            root("scheduling/node-cordoned").on(&node.object.id).cite(node.object.at("spec.unschedulable"))
        }
        Obstacle::Taint(at) => {
            let taint = node.taints[at as usize];
            if node::is_health_taint(taint.key) {
                return node::why_tainted(scene, node.name(), taint.key, taint.field.get("key"));
            }
            let root = root("scheduling/untolerated-taint")
                .text("taint", taint.to_string())
                .text("key", taint.key)
                .cite(taint.field.get("key"));
            root.flag("control_plane", is_control_plane_key(taint.key))
        }
        Obstacle::NodeSelector => {
            let root = root("scheduling/node-selector-mismatch").text("selector", demand.selector.to_string());
            let root = root.cite(pod.spec("nodeSelector").entries().next().map(|(_, value)| value));
            unmet(scene, root, demand.selector.0.iter())
        }
        Obstacle::NodeAffinity => {
            let root = root("scheduling/node-affinity-mismatch").text("selector", demand.affinity.to_string());
            let terms =
                pod.spec("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms");
            let root = root.cite(terms.items().flat_map(|term| term.get("matchExpressions").items()).next());
            unmet(scene, root, demand.affinity.requirements()).cite(terms)
        }
        Obstacle::HostPort(at) => {
            let port = demand.host_ports[at as usize].port.to_string();
            let field = |pod: &crate::cluster::Pod<'a>| {
                pod.containers()
                    .iter()
                    .map(|c| c.spec("ports").find("hostPort", &port).get("hostPort"))
                    .find(|f| f.exists())
            };
            let holder = scene.pods.on_node(node.name()).find(|other| !other.has_ended() && field(other).is_some());
            let root = root("scheduling/host-port-conflict").text("port", &port).cite(field(pod));
            holder.iter().fold(root, |root, holder| root.object("holder", &holder.id).cite(field(holder)))
        }
        Obstacle::Resource(at, is_too_small) => {
            let (resource, wanted) = demand.requests.0[at as usize];
            let refusal =
                outcome.rows[0].refusals.iter().find(|refusal| refusal.wants.split(' ').next() == Some(resource));
            let (free, total) = refusal.and_then(|refusal| refusal.has.split_once(" / ")).unwrap_or_default();
            let root = root(resource_cause(resource))
                .text("resource", resource)
                .text("request", quantity::format(resource, wanted));
            let root = root
                .text("free", free)
                .text("allocatable", total)
                .flag("too_small", is_too_small && total != "0")
                .flag("none", total == "0");
            let asked = pod
                .containers()
                .iter()
                .map(|c| c.spec("resources.requests").get(resource))
                .max_by_key(|field| quantity::parse(field.str()));
            root.flag("slots", resource == "pods").cite(asked).cite(node.object.at("status.allocatable").get(resource))
        }
        Obstacle::ClaimInUse(at) => root("storage/multi-attach")
            .object("claim", &demand.volumes[at as usize].claim.id)
            .flag("by_single_pod", true),
        Obstacle::AttachLimit(at) => {
            root("storage/attach-failed").maybe("driver", demand.volumes[at as usize].driver).flag("by_limit", true)
        }
        Obstacle::VolumeAffinity(_) => return Why::default(),
        Obstacle::Spread(at, lacks_label) => {
            let spread = &demand.spread[at as usize];
            let field =
                pod.spec("topologySpreadConstraints").find("topologyKey", spread.topology_key).get("topologyKey");
            root("scheduling/topology-spread")
                .text("key", spread.topology_key)
                .count("skew", spread.max_skew)
                .flag("unlabelled", lacks_label)
                .cite(field)
        }
        Obstacle::PodAffinity(at) => {
            let term = &demand.pod_affinity[at as usize];
            let root = root("scheduling/pod-affinity-unsatisfied")
                .maybe("selector", term.selector.as_ref().map(|s| s.to_string()));
            let root = root.text("key", term.topology_key).cite(affinity("podAffinity", at));
            let unplaced = || term.pods(scene.cluster, &scene.pods).into_iter().filter(|other| other.node.is_empty());
            let waiting =
                scene.pods_once(("unplaced", term), unplaced).into_iter().filter(|other| other.owner != pod.owner);
            return Why::because(waiting.filter_map(|other| crate::diagnose::pod::hurt(scene, other))).or_root(root);
        }
        Obstacle::PodAntiAffinity(at) => {
            let term = &demand.pod_anti_affinity[at as usize];
            let root = root("scheduling/pod-anti-affinity-conflict")
                .maybe("selector", term.selector.as_ref().map(|s| s.to_string()));
            let placed = || term.pods(scene.cluster, &scene.pods).into_iter().filter(|other| !other.node.is_empty());
            let holders = scene.pods_once(("placed", term), || placed().take(200));
            root.text("key", term.topology_key)
                .list("holders", holders.iter().map(|other| other.name()))
                .cite(affinity("podAntiAffinity", at))
        }
        Obstacle::Repelled => root("scheduling/pod-anti-affinity-conflict").flag("repelled", true),
    };
    root.into()
}

fn unmet<'r, 'a: 'r>(scene: &Scene<'a>, root: Root, requirements: impl Iterator<Item = &'r Requirement<'a>>) -> Root {
    let requirements = requirements.collect_vec();
    root.with(&scene.replays.unmet.get(&requirements, || first_unmet(scene, &requirements).into()))
}

/// Names the first requirement that no node meets, and what the nodes have in its place.
fn first_unmet<'a>(scene: &Scene<'a>, requirements: &[&Requirement<'a>]) -> Root {
    let root = Root::details();
    let is_unmet =
        |requirement: &&Requirement<'a>| scene.nodes.iter().all(|node| requirement.test(&node.labels) != Some(true));
    let Some(requirement) = requirements.iter().copied().find(is_unmet) else { return root };
    let values: Vec<&str> = scene.nodes.iter().filter_map(|node| node.labels.get(requirement.key)).unique().collect();
    let keys = scene.nodes.iter().take(200).flat_map(|node| &node.labels.pairs).map(|(key, _)| *key).unique();
    let near = match values.is_empty() {
        true => near::nearest(requirement.key, keys),
        false => requirement.values.iter().find_map(|wanted| near::nearest(wanted, values.iter().copied())),
    };
    let sample = scene
        .nodes
        .iter()
        .map(|node| node.object.at("metadata.labels").get(requirement.key))
        .find(|label| label.exists());
    root.text("key", requirement.key)
        .flag("unlabelled", values.is_empty())
        .list("values", values)
        .maybe("near", near)
        .cite(sample)
}
