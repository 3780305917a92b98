//! Finds the object that a bare message or a node's log line is about.

use super::cast::{is_about_a_pod, pod_in_text};
use super::clue::Stray;
use super::{Clue, MINUTE, Origin, Scene};
use crate::catalog::{Confidence, Scope, Stage};
use crate::cluster::{Kind, Object, ObjectRef, Pod};
use crate::diagnose::pod::ailment::{self, Trouble};
use crate::diagnose::storage::kubelet_path::KubeletPath;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn attribute<'a>(scene: &Scene<'a>, strays: Vec<Stray<'a>>) -> Vec<(ObjectRef, Clue<'a>)> {
    if strays.is_empty() {
        return Vec::new();
    }
    let patients = Patients::new(scene);
    let is_printed = |stray: &Stray<'_>| stray.clue.hit.pattern.signature.scope == Scope::Log;
    let is_of_a_pod = |stray: &Stray<'_>| !is_printed(stray) && is_about_a_pod(stray.clue.stage());
    // Programs print such errors for many reasons. With no pod in sight they are side effects of what else is shown.
    let are_side_effects =
        !strays.iter().any(is_of_a_pod) && (!strays.iter().all(is_printed) || !scene.clues.is_empty());
    let of_pods: FxHashSet<_> = strays
        .iter()
        .filter(|stray| scene.is_excerpt && is_of_a_pod(stray))
        .map(|stray| (stray.clue.loc, stray.clue.hit.cause().to_owned()))
        .collect();
    let owner = |stray: &Stray<'a>| match stray.clue.stage() {
        Stage::Nothing => patients.of(&Stray { clue: stray.clue.clone(), ..*stray }, Stage::ContainerRun),
        stage if is_about_a_pod(stage) => {
            patients.of(stray, stage).filter(|pod| !(pod.name.is_empty() && are_side_effects))
        }
        // A node's fault that a pod's own error shows is reached through that pod.
        Stage::Node if of_pods.contains(&(stray.clue.loc, stray.clue.hit.cause().to_owned())) => None,
        Stage::Node => Some(node_of(scene, stray)),
        _ if !is_current(scene, &stray.clue) => None,
        Stage::Claim => claim_of(scene, stray),
        Stage::Cluster => Some(ObjectRef::default()),
        // Daemons log refusals all day; those that matter are events too.
        _ if stray.clue.origin == Origin::NodeLog && !scene.is_excerpt => None,
        _ => Some(named_object(scene, stray)),
    };
    strays.into_iter().filter_map(|stray| Some((owner(&stray)?, stray.clue))).collect()
}

/// Busy logs hold weak and passing signs even when all is well.
fn is_current(scene: &Scene<'_>, clue: &Clue<'_>) -> bool {
    let is_strong = clue.hit.pattern.signature.confidence > Confidence::Possible;
    scene.is_excerpt
        || matches!(clue.origin, Origin::Pasted | Origin::Event)
        || (is_strong && scene.is_fresh(clue, 5 * MINUTE))
}

struct Patients<'s, 'a> {
    scene: &'s Scene<'a>,
    /// Pods that are ill, or whose state the input does not show.
    pods: Vec<(&'s Pod<'a>, Vec<Trouble>)>,
    by_uid: FxHashMap<&'a str, &'s ObjectRef>,
}

impl<'s, 'a> Patients<'s, 'a> {
    fn new(scene: &'s Scene<'a>) -> Self {
        let troubles =
            |pod: &Pod<'a>| ailment::of(scene, pod).iter().map(|ailment| ailment.trouble).collect::<Vec<_>>();
        let all = scene.suspects().map(|pod| (pod, troubles(pod)));
        let pods: Vec<_> = all
            .filter(|(pod, troubles)| !troubles.is_empty() || (ailment::is_state_unknown(pod) && !pod.deleting))
            .collect();
        let by_uid = pods.iter().filter_map(|(pod, _)| Some((pod.uid()?, &pod.id))).collect();
        Self { scene, pods, by_uid }
    }

    fn of(&self, stray: &Stray<'a>, stage: Stage) -> Option<ObjectRef> {
        let (scene, clue) = (self.scene, &stray.clue);
        if let Some(id) = KubeletPath::find(clue.text).and_then(|path| self.by_uid.get(path.uid)) {
            return Some((*id).clone());
        }
        let is_collected = clue.origin == Origin::NodeLog && !scene.is_excerpt;
        if let Some(named) = pod_in_text(clue.text) {
            let id = scene.cluster.object(&named).map_or(named, |pod| pod.id.clone());
            return (!is_collected || scene.is_fresh(clue, 10 * MINUTE)).then_some(id);
        }
        let container = clue.get("container");
        if is_collected && container.is_empty() {
            return None;
        }
        let fits = |(pod, troubles): &&(&Pod<'a>, Vec<Trouble>)| {
            let is_elsewhere = |own: &str, stated: &str| !own.is_empty() && !stated.is_empty() && own != stated;
            (troubles.is_empty() || troubles.iter().any(|trouble| trouble.stages().contains(&stage)))
                && !is_elsewhere(pod.namespace(), stray.namespace)
                && !is_elsewhere(pod.node, stray.node)
                && (!is_collected || (pod.uid().is_none() && pod.container(container).name == container))
        };
        let closeness = |(pod, troubles): &&(&Pod<'a>, Vec<Trouble>)| {
            let is_named = !pod.name().is_empty();
            let before = pod.loc().filter(|loc| *loc < clue.loc);
            (
                is_named && clue.text.contains(pod.name()) && !clue.get("holder").contains(pod.name()),
                is_named && stray.about == Some(&pod.id),
                is_named,
                !troubles.is_empty(),
                before,
            )
        };
        self.pods.iter().rev().filter(fits).max_by_key(closeness).map(|(pod, _)| pod.id.clone()).filter(|id| {
            // A message about a pod that is shown well later on is history.
            !id.name.is_empty() || !stray.about.and_then(|about| scene.pods.get(about)).is_some_and(Pod::is_serving)
        })
    }
}

fn node_of(scene: &Scene<'_>, stray: &Stray<'_>) -> ObjectRef {
    let about = stray.about.filter(|about| about.kind == "Node").map_or("", |about| &about.name);
    let stated = [stray.clue.get("node"), stray.node, about].into_iter().find(|name| !name.is_empty());
    let only_ill = || scene.nodes.iter().find(|node| node.is_ready() == Some(false));
    let only = || scene.nodes.iter().exactly_one().ok();
    ObjectRef::new("Node", "", stated.or_else(|| Some(only_ill().or_else(only)?.name())).unwrap_or(""))
}

fn claim_of(scene: &Scene<'_>, stray: &Stray<'_>) -> Option<ObjectRef> {
    const KIND: &str = "PersistentVolumeClaim";
    let text = stray.clue.text;
    let is_named = |claim: &&Object| {
        text.contains(&format!("{}\"", claim.id.path())) || claim.uid().is_some_and(|uid| text.contains(uid))
    };
    let pending = || scene.cluster.live(KIND).filter(|claim| claim.at("status.phase").str() != "Bound");
    let stated =
        stray.clue.get("claim_path").split_once('/').map(|(namespace, name)| ObjectRef::new(KIND, namespace, name));
    let about = || stray.about.filter(|about| about.kind == KIND && !about.name.is_empty()).cloned();
    let named = stated.or_else(|| Some(pending().find(is_named)?.id.clone())).or_else(about);
    if named.is_some() || !(scene.is_excerpt || stray.clue.origin == Origin::Pasted) {
        return named.map(|id| scene.cluster.object(&id).map_or(id, |claim| claim.id.clone()));
    }
    let only = || scene.cluster.all(KIND).iter().exactly_one().ok();
    let shown = pending().last().or_else(only);
    Some(shown.map_or(ObjectRef::new(KIND, stray.namespace, ""), |claim| claim.id.clone()))
}

/// The object that an API error names, as in `The Deployment "web" is invalid` or `pods "x" is forbidden`.
fn named_object(scene: &Scene<'_>, stray: &Stray<'_>) -> ObjectRef {
    let text = stray.clue.text;
    if let Some(id) = applied_by_server(text) {
        return id;
    }
    let quoted = ["\" is invalid", "\" is forbidden", "\" with kind "].iter().find_map(|marker| {
        let (before, after) = text.split_once(marker)?;
        let (before, name) = before.rsplit_once('"')?;
        let word = if marker.contains("kind") {
            after.split([':', ' ']).next()
        } else {
            before.split_whitespace().next_back()
        };
        Some((Kind::typed(word?)?, name))
    });
    let about = stray.about.filter(|about| !about.name.is_empty());
    let (kind, name) = match (quoted, about) {
        (Some((kind, _)), Some(about)) if kind.name == "Pod" && about.kind != "Pod" => return about.clone(),
        (Some((kind, name)), _) => (kind, name),
        (None, _) => return stray.about.cloned().unwrap_or_default(),
    };
    let namespace = if kind.namespaced { stray.namespace } else { "" };
    // A controller's pod is refused under a name that its ReplicaSet's begins.
    if let Some(set) = name.strip_suffix('-').filter(|_| kind.name == "Pod") {
        let is_set =
            crate::cluster::owners::parent(scene.cluster, &ObjectRef::new("ReplicaSet", namespace, set)).is_some();
        let kinds = ["ReplicaSet", "DaemonSet", "Job"].into_iter();
        let shown =
            kinds.filter_map(|kind| scene.cluster.get(kind, namespace, set)).map(|object| object.id.clone()).next();
        return shown.unwrap_or_else(|| ObjectRef::new("ReplicaSet", namespace, if is_set { set } else { "" }));
    }
    let shown = scene
        .cluster
        .get(kind.name, namespace, name)
        .map(|object| object.id.clone())
        .filter(|id| !id.namespace.is_empty());
    shown.unwrap_or_else(|| ObjectRef::new(kind.name, namespace, name))
}

/// Server-side apply names its object as `(shop/web; apps/v1, Kind=Deployment)`.
fn applied_by_server(text: &str) -> Option<ObjectRef> {
    let (before, after) = text.split_once(", Kind=")?;
    let (namespace, name) = before.rsplit_once('(')?.1.split_once(';')?.0.split_once('/')?;
    Some(ObjectRef::new(after.split_once(')')?.0, namespace, name))
}
