//! One ill container or pod, with everything that was said about it.

use super::ailment::{self, Ailment, Trouble};
use crate::catalog::{Confidence, Stage};
use crate::cluster::{Container, Pod, owners};
use crate::diagnose::Missing;
use crate::diagnose::graph::Root;
use crate::diagnose::scene::{Clue, Origin, Scene};

/// How far to look for a replica with events or logs.
const MOST_REPLICAS_ASKED: usize = 50;

pub struct Patient<'s, 'a> {
    pub scene: &'s Scene<'a>,
    pub pod: &'s Pod<'a>,
    pub ailment: Ailment<'a>,
    /// Its status first, and then the latest first.
    pub clues: Vec<Clue<'a>>,
    /// The pod itself, or the replica in the same state that speaks for it.
    pub witness: &'s Pod<'a>,
    /// So young that not being ready is no fault yet.
    pub is_starting: bool,
}

impl<'s, 'a> Patient<'s, 'a> {
    pub fn new(scene: &'s Scene<'a>, pod: &'s Pod<'a>, mut ailment: Ailment<'a>, is_starting: bool) -> Self {
        let witness = witness(scene, pod, &ailment);
        if !ailment.container.status.exists() {
            let better = ailment::of(scene, witness).into_iter().find(|other| other.trouble == ailment.trouble);
            ailment.container = better.map_or(ailment.container, |other| other.container);
        }
        let status = ailment.container.status;
        let messages = [
            status.at("state.waiting.message"),
            ailment.container.last_end().get("message"),
            Some(pod.status.get("message")).filter(|own| own.exists()).unwrap_or(witness.status.get("message")),
        ];
        let disruption = pod.condition("DisruptionTarget").get("message");
        let mut clues: Vec<Clue<'a>> =
            messages.into_iter().chain([disruption]).flat_map(|message| scene.read(message)).collect();
        let mut said = scene.clues(&witness.id).to_vec();
        said.sort_by_key(|clue| std::cmp::Reverse((scene.recency(clue.time), clue.loc, clue.weight())));
        clues.extend(said);
        Self { scene, pod, ailment, clues, witness, is_starting }
    }

    /// Its node, or else that of the replica that speaks for it.
    pub fn node_name(&self) -> &'a str {
        Some(self.scene.node_name(self.pod)).filter(|own| !own.is_empty()).unwrap_or(self.scene.node_name(self.witness))
    }

    pub fn container(&self) -> &Container<'a> {
        &self.ailment.container
    }

    /// The container that a clue names, or else the ill one.
    pub fn container_in(&self, clue: &Clue<'a>) -> Container<'a> {
        let named = [clue.get("container"), clue.container].into_iter().find(|name| !name.is_empty());
        named.map_or_else(|| self.container().clone(), |name| self.pod.container(name))
    }

    /// The clues to a stage that are not about another container.
    pub fn clues_to(&self, stage: Stage) -> impl Iterator<Item = &Clue<'a>> {
        self.clues.iter().filter(move |clue| clue.stage() == stage && self.concerns(clue))
    }

    pub fn concerns(&self, clue: &Clue<'a>) -> bool {
        let own = self.container().name;
        own.is_empty() || clue.container.is_empty() || clue.container == own
    }

    /// What the container itself printed.
    pub fn printed(&self) -> impl Iterator<Item = &Clue<'a>> {
        self.clues
            .iter()
            .filter(|clue| matches!(clue.origin, Origin::ContainerLog | Origin::Pasted) && self.concerns(clue))
    }

    pub fn root(&self, id: &str, confidence: Confidence) -> Root {
        self.blame(Root::new(id, confidence))
    }

    pub fn root_of(&self, clue: &Clue<'a>) -> Root {
        self.blame(Root::of_clue(clue)).text("container", clue.get("container")).text("node", clue.get("node"))
    }

    fn blame(&self, root: Root) -> Root {
        let restarts =
            self.container().restarts().max(if self.container().status.exists() { 0 } else { self.pod.restarts });
        // A table's row does not show the owner that a described replica does.
        let pod = if self.scene.workload_of(self.pod).is_none() { self.witness } else { self.pod };
        let root = root.on_pod(self.scene, pod).text("container", self.container().name);
        root.count("restarts", Some(restarts).filter(|&count| count > 0))
    }

    pub fn missing_description(&self) -> Option<Missing> {
        let is_described = self.witness.is_whole() || self.scene.events(&self.witness.id).next().is_some();
        (!is_described && !self.pod.name().is_empty()).then(|| Missing::Description(self.pod.id.clone()))
    }

    pub fn missing_node_evidence(&self) -> Option<Missing> {
        let node = self.scene.node_name(self.pod);
        self.scene.hosts_of(self.pod).is_empty().then(|| Missing::NodeEvidence { node: node.into() })
    }
}

/// Collectors cap logs, events expire, and people describe one pod of many.
fn witness<'s, 'a>(scene: &'s Scene<'a>, pod: &'s Pod<'a>, ailment: &Ailment<'a>) -> &'s Pod<'a> {
    let speaks = |pod: &Pod<'a>| {
        let is_printed = |clue: &Clue<'a>| clue.origin == Origin::ContainerLog;
        let is_relevant = |clue: &Clue<'a>| {
            ailment.trouble.stages().contains(&clue.stage()) && (clue.stage() != Stage::Probe || is_printed(clue))
        };
        !scene.logs(&pod.id).is_empty()
            || scene.clues(&pod.id).iter().any(is_relevant)
            || (ailment.trouble == Trouble::Evicted && pod.status.get("message").exists())
    };
    if speaks(pod) || pod.name().is_empty() {
        return pod;
    }
    let stem = owners::name_stem(pod.name());
    let is_replica = |other: &&Pod<'a>| match (&pod.owner, &other.owner) {
        (Some(own), Some(theirs)) => own == theirs,
        _ => owners::name_stem(other.name()) == stem,
    };
    let is_alike = |other: &&Pod<'a>| ailment::of(scene, other).iter().any(|theirs| theirs.trouble == ailment.trouble);
    let mut replicas = scene.pods.named_like(pod.namespace(), stem).iter().take(MOST_REPLICAS_ASKED).filter(is_replica);
    let is_described = |other: &&Pod<'a>| {
        speaks(other)
            || (!pod.status.get("containerStatuses").exists() && other.status.get("containerStatuses").exists())
    };
    replicas.find(|other| is_described(other) && is_alike(other)).unwrap_or(pod)
}
