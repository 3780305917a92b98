//! Why no node can reach a pod's volumes.

use super::driver::{self, NOT_INSTALLED, NOT_ON_NODE};
use crate::catalog::Confidence;
use crate::cluster::node::HOSTNAME;
use crate::cluster::scheduler::{Demand, VolumeNeed, csi_driver};
use crate::cluster::{Node, ObjectRef, Operator, Requirement};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::near;
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::Scene;
use itertools::Itertools;

const NO_NODE_IN_ZONE: &str = "storage/volume-zone-has-no-node";
const NODE_MISSING: &str = "storage/volume-node-missing";
const LABEL_MISSING: &str = "storage/volume-affinity-label-missing";
const APART: &str = "storage/volumes-in-different-zones";
const CONFLICT: &str = "storage/volume-conflicts-with-pod-placement";
pub const CAUSES: [&str; 7] =
    [NO_NODE_IN_ZONE, NODE_MISSING, LABEL_MISSING, APART, CONFLICT, NOT_INSTALLED, NOT_ON_NODE];

fn is_selected(demand: &Demand<'_>, node: &Node<'_>) -> bool {
    demand.selector.test(&node.labels) != Some(false) && demand.affinity.test(node) != Some(false)
}

/// The pod selects nodes, and its volumes rule out each of them.
pub fn excludes_selected(scene: &Scene<'_>, demand: &Demand<'_>) -> bool {
    let is_out = |node: &Node<'_>| demand.volumes.iter().any(|volume| volume.fits(node) == Some(false));
    let mut selected = scene.nodes.iter().filter(|node| is_selected(demand, node)).peekable();
    selected.peek().is_some() && selected.all(is_out)
}

/// The pod's pinned volumes, or all that the input shows where it does not show the pod's.
fn needs<'a>(patient: &Patient<'_, 'a>, demand: &Demand<'a>) -> Vec<VolumeNeed<'a>> {
    let cluster = patient.scene.cluster;
    let mut needs: Vec<_> = demand.volumes.iter().filter_map(|volume| volume.options.first()).cloned().collect();
    if needs.is_empty() && patient.scene.is_excerpt {
        let claims = patient.pod.claims();
        let is_anothers = |volume: &&crate::cluster::Object| {
            let holder = volume.at("spec.claimRef.name").non_empty();
            !claims.is_empty() && holder.is_some_and(|holder| claims.iter().all(|(claim, _)| claim.name != holder))
        };
        let shown = cluster.all("PersistentVolume").iter().filter(|volume| !is_anothers(volume));
        needs.extend(
            shown.sorted_by_key(|volume| !volume.is_live()).map(|volume| VolumeNeed::of_volume(cluster, volume)),
        );
    }
    needs.retain(VolumeNeed::is_pinned);
    needs
}

/// How a pod's volumes lie to the nodes that it selects. Its replicas share this.
pub struct Reach {
    cut_off: Vec<CutOff>,
    /// No selected node reaches all the volumes.
    are_apart: bool,
}

/// A volume that no selected node can reach.
struct CutOff {
    need: usize,
    cause: &'static str,
    details: Root,
    /// The driver that a node lacks, and that node.
    unregistered: Option<(String, String)>,
}

pub fn why<'a>(patient: &Patient<'_, 'a>, demand: &Demand<'a>) -> Why {
    let (scene, needs) = (patient.scene, needs(patient, demand));
    let question = (&demand.selector, &demand.affinity, needs.iter().map(|need| &need.source.id).collect_vec());
    let reach = scene.replays.reaches.get(question, || reach(scene, demand, &needs).into());
    let blame = |cut: &CutOff| {
        let root = || on_volume(patient, cut.cause, &needs[cut.need]).with(&cut.details);
        match &cut.unregistered {
            Some((driver, node)) => driver::why_unregistered(patient, driver, node, root(), cut.cause == NOT_ON_NODE),
            None if cut.cause == CONFLICT => conflict(patient, demand, &needs[cut.need]).into(),
            None => root().into(),
        }
    };
    match reach.cut_off.iter().map(blame).collect::<Why>().answer() {
        Some(each) => each,
        None if reach.are_apart => apart(patient, &needs).into(),
        None => Why::default(),
    }
}

fn reach<'a>(scene: &Scene<'a>, demand: &Demand<'a>, needs: &[VolumeNeed<'a>]) -> Reach {
    let nodes: Vec<&Node<'a>> =
        scene.nodes.iter().filter(|node| needs.iter().any(|need| need.fits(node).is_some())).collect();
    let selected: Vec<&Node<'a>> = nodes.iter().copied().filter(|node| is_selected(demand, node)).collect();
    let reaches = |need: &VolumeNeed<'a>, nodes: &[&Node<'a>]| nodes.iter().any(|node| need.fits(node) != Some(false));
    let unreached = needs.iter().enumerate().filter(|(_, need)| !nodes.is_empty() && !reaches(need, &selected));
    let suits_all = |node: &&Node<'a>| needs.iter().all(|need| need.fits(node) != Some(false));
    Reach {
        cut_off: unreached.filter_map(|need| cut_off(scene, need, &selected, reaches(need.1, &nodes))).collect(),
        are_apart: needs.len() > 1 && !nodes.is_empty() && !selected.iter().any(suits_all),
    }
}

fn apart(patient: &Patient<'_, '_>, needs: &[VolumeNeed<'_>]) -> Root {
    let places = needs.iter().map(|need| {
        format!("{} ({})", need.source.name(), need.requirements().flat_map(|r| &r.values).unique().join(", "))
    });
    needs
        .iter()
        .fold(patient.root(APART, Confidence::Confirmed).list("volumes", places), |root, need| root.cite(pin(need)))
}

/// The line with the place itself.
fn pin<'a>(need: &VolumeNeed<'a>) -> crate::syntax::Field<'a> {
    need.field.get("values").items().next().unwrap_or(need.field)
}

fn on_volume(patient: &Patient<'_, '_>, id: &str, need: &VolumeNeed<'_>) -> Root {
    let reference = need.source.at("spec.claimRef");
    let claim = ObjectRef::new("PersistentVolumeClaim", reference.get("namespace").str(), reference.get("name").str());
    let root = patient
        .root(id, Confidence::Confirmed)
        .object("volume", &need.source.id)
        .object("claim", &claim)
        .cite(pin(need));
    let root = root
        .text("place", need.requirements().unique().join(", "))
        .text("reclaim", need.source.at("spec.persistentVolumeReclaimPolicy").str());
    if need.source.name().is_empty() { root } else { root.on(&need.source.id) }
}

fn cut_off<'a>(
    scene: &Scene<'a>,
    (index, need): (usize, &VolumeNeed<'a>),
    selected: &[&Node<'a>],
    is_reachable: bool,
) -> Option<CutOff> {
    let is_unmet =
        |requirement: &&Requirement<'a>| selected.iter().all(|node| requirement.test(&node.labels) != Some(true));
    let unmet = need.requirements().find(is_unmet).or_else(|| need.requirements().next())?;
    let values: Vec<&str> = scene.nodes.iter().filter_map(|node| node.labels.get(unmet.key)).unique().collect();
    let sample =
        selected.iter().map(|node| node.object.at("metadata.labels").get(unmet.key)).find(|label| label.exists());
    let details = Root::details().text("key", unmet.key).text("value", unmet.values.join(", "));
    let details = details.list("values", &values).cite(sample);
    if let Some(driver) = driver_behind(need, unmet.key) {
        // Only the driver puts its label on a node, so a node in the right zone without it lacks the driver.
        let is_in_place = |node: &Node<'a>| {
            node.zone().is_none_or(|zone| !unmet.key.ends_with("zone") || unmet.values.contains(&zone))
        };
        let bare = selected
            .iter()
            .filter(|node| node.labels.get(unmet.key).is_none() && is_in_place(node))
            .min_by_key(|node| node.is_control_plane);
        if let Some(node) = bare.filter(|node| !node.is_control_plane || values.is_empty()) {
            // A label on any other node shows that the driver is installed.
            let cause = if values.is_empty() { NOT_INSTALLED } else { NOT_ON_NODE };
            let unregistered = Some((driver, node.name().into()));
            return Some(CutOff { need: index, cause, details: details.flag("by_label", true), unregistered });
        }
    }
    // Nodes may be in the right zone under another of its labels.
    let are_zones_known = scene.nodes.iter().any(|node| node.zone().is_some());
    let is_zone_there = scene.nodes.iter().filter_map(Node::zone).any(|zone| unmet.values.contains(&zone));
    let near = unmet.values.iter().find_map(|wanted| near::nearest(wanted, values.iter().copied()));
    let (cause, details) = match unmet.key {
        _ if is_reachable => (CONFLICT, details),
        HOSTNAME => (NODE_MISSING, details.maybe("near", near)),
        key if key.ends_with("zone") && (!values.is_empty() || are_zones_known && !is_zone_there) => {
            let zones = scene.nodes.iter().filter_map(|node| node.labels.get(key).or(node.zone()));
            (NO_NODE_IN_ZONE, details.list("values", zones))
        }
        key if key.ends_with("node") && !values.is_empty() => (NODE_MISSING, details.maybe("near", near)),
        _ => (LABEL_MISSING, details.maybe("near", near)),
    };
    Some(CutOff { need: index, cause, details, unregistered: None })
}

fn conflict(patient: &Patient<'_, '_>, demand: &Demand<'_>, need: &VolumeNeed<'_>) -> Root {
    let selection = [demand.selector.to_string(), demand.affinity.to_string()]
        .into_iter()
        .filter(|part| !part.is_empty())
        .join(", ");
    let selector = patient.pod.spec("nodeSelector").entries().next().map(|(_, value)| value);
    on_volume(patient, CONFLICT, need).on_pod(patient.scene, patient.pod).text("selector", selection).cite(selector)
}

/// The driver whose topology label this is.
fn driver_behind(need: &VolumeNeed<'_>, key: &str) -> Option<String> {
    let owner = key.strip_prefix("topology.")?.split('/').next().filter(|owner| *owner != "kubernetes.io")?;
    csi_driver(need.source).or(owner.contains("csi").then_some(owner)).map(String::from)
}

/// The scheduler reports a conflict that no replay could reproduce.
pub fn why_unseen<'a>(patient: &Patient<'_, 'a>, demand: &Demand<'a>, others: &[&str], is_selector_told: bool) -> Why {
    let scene = patient.scene;
    let needs = needs(patient, demand);
    let is_own = demand.volumes.iter().any(|volume| !volume.options.is_empty());
    let mut seen = why(patient, demand);
    if seen.is_answer() {
        // Of several volumes that may be the pod's, any one may be the culprit.
        let most = if is_own || needs.len() == 1 || seen.roots.iter().all(|root| root.id == APART) {
            Confidence::Likely
        } else {
            Confidence::Possible
        };
        seen.roots.truncate(1);
        seen.roots = seen
            .roots
            .into_iter()
            .map(|root| root.sure(most).or_else(&[NO_NODE_IN_ZONE, NOT_ON_NODE, LABEL_MISSING, NODE_MISSING]))
            .collect();
        return seen.lacking(scene.unlisted("Node", ""));
    }
    let excludes = |one: &Requirement<'_>, other: &Requirement<'_>| {
        one.key == other.key
            && [one, other].iter().all(|r| r.operator == Operator::In)
            && !one.values.iter().any(|value| other.values.contains(value))
    };
    let selects = || demand.selector.0.iter().chain(demand.affinity.requirements());
    if let Some(need) =
        needs.iter().find(|need| need.requirements().any(|pinned| selects().any(|selected| excludes(pinned, selected))))
    {
        return conflict(patient, demand, need).sure(Confidence::Likely).into();
    }
    let clash = |(one, other): (&VolumeNeed<'a>, &VolumeNeed<'a>)| {
        one.requirements().any(|a| other.requirements().any(|b| excludes(a, b)))
    };
    if (is_own || needs.len() == 2) && needs.iter().cartesian_product(&needs).any(clash) {
        return apart(patient, &needs).sure(Confidence::Likely).or_else(&[NO_NODE_IN_ZONE]).into();
    }
    let key = needs.first().and_then(|need| need.requirements().next()).map_or("", |requirement| requirement.key);
    let hints = [
        (is_selector_told, CONFLICT),
        (patient.pod.claims().len() > 1, APART),
        (key == HOSTNAME, NODE_MISSING),
        (!key.is_empty() && key != HOSTNAME && !key.ends_with("zone"), LABEL_MISSING),
        (true, NO_NODE_IN_ZONE),
        (selects().next().is_some(), NOT_ON_NODE),
        (selects().next().is_some() || others.contains(&"scheduling/node-selector-mismatch"), CONFLICT),
        (true, NOT_INSTALLED),
        (true, LABEL_MISSING),
        (true, NODE_MISSING),
        (others.contains(&"scheduling/node-cordoned"), "scheduling/node-cordoned"),
        (true, APART),
    ];
    let ids: Vec<&str> = hints.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| id).collect();
    let root = match needs.iter().exactly_one() {
        Ok(need) => on_volume(patient, ids[0], need).sure(Confidence::Possible),
        Err(_) => patient.root(ids[0], Confidence::Possible),
    };
    let root = root.flag("unexplained", true).or_else(&ids);
    Why::from(root).lacking(scene.unlisted("PersistentVolume", "")).lacking(scene.unlisted("Node", ""))
}
