//! Decides which pods there are: the listed ones, and those that only a message speaks of.

use super::clue::{Clue, Stray};
use crate::catalog::Stage;
use crate::cluster::{Cluster, Lookup, Object, ObjectRef, Pod, Pods, owners};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

/// The pod that messages are about when the input names none.
pub fn nameless() -> ObjectRef {
    ObjectRef::new("Pod", "", "")
}

pub fn is_about_a_pod(stage: Stage) -> bool {
    stage <= Stage::Eviction
}

pub fn pods<'a>(
    cluster: &'a Cluster,
    clues: &BTreeMap<ObjectRef, Vec<Clue<'a>>>,
    strays: &[Stray<'a>],
    is_excerpt: bool,
) -> Pods<'a> {
    let strays: Vec<&Stray<'a>> = strays.iter().filter(|stray| is_about_a_pod(stray.clue.stage())).collect();
    let warned = cluster.events.iter().filter(|event| event.warning).map(|event| &event.object).dedup();
    let spoken_of = clues.keys().chain(warned).chain(strays.iter().filter_map(|stray| stray.about)).cloned();
    let named = spoken_of.chain(strays.iter().filter_map(|stray| pod_in_text(stray.clue.text)));
    let was_evicted =
        |id: &ObjectRef| clues.get(id).is_some_and(|all| all.iter().any(|clue| clue.stage() == Stage::Eviction));
    let is_replaced = |id: &ObjectRef| {
        let stem = owners::name_stem(&id.name);
        let replicas =
            cluster.named_like("Pod", &id.namespace, stem).iter().filter(|pod| owners::name_stem(pod.name()) == stem);
        // One that was shown before its deletion is diagnosed with the earlier state.
        let was_shown = cluster.earlier.as_ref().is_some_and(|earlier| earlier.object(id).is_some());
        let is_back = |at| clues.get(id).is_some_and(|all| all.iter().any(|clue| clue.loc > at));
        (was_shown && cluster.gone.iter().any(|(gone, at)| gone == id && !is_back(*at)))
            || replicas.map(|pod| pod.condition("Ready").get("status").is_true()).all_equal_value() == Ok(true)
    };
    let is_unseen = |id: &ObjectRef| match cluster.lookup("Pod", &id.namespace, &id.name) {
        Lookup::Present(_) => false,
        // People describe one pod and list its replacement.
        Lookup::Absent(_) => was_evicted(id) || (is_excerpt && !is_replaced(id)),
        Lookup::Unknown => true,
    };
    let unseen: BTreeSet<ObjectRef> =
        named.filter(|id| id.kind == "Pod" && !id.name.is_empty() && is_unseen(id)).collect();
    let is_first = unseen.is_empty() && cluster.live("Pod").next().is_none();
    let mut others: Vec<Pod<'a>> =
        unseen.into_iter().map(|id| Pod::new(cluster, id.clone(), cluster.object(&id))).collect();
    if !strays.is_empty() && !cluster.live("Pod").any(|pod| pod.id == nameless()) {
        others.push(stand_in(cluster, &strays, is_first));
    }
    let mut pods = Pods::new(cluster, others);
    lend_fragments(cluster, &mut pods);
    pods
}

/// The pod of the only manifest that fits the messages, or else a pod of which nothing is known.
fn stand_in<'a>(cluster: &'a Cluster, strays: &[&Stray<'a>], may_adopt: bool) -> Pod<'a> {
    let kinds = owners::WORKLOAD_KINDS.iter().chain(&["Pod"]);
    let shown = kinds.flat_map(|kind| cluster.all(kind)).filter(|object| !object.name().is_empty());
    let fits = |object: &&Object| {
        let containers = object.template().at("spec.containers");
        let named = || strays.iter().filter_map(|stray| stray.clue.hit.get("container"));
        may_adopt && containers.exists() && named().all(|name| containers.find("name", name).exists())
    };
    match shown.filter(fits).exactly_one() {
        Ok(manifest) if manifest.id.kind == "Pod" => Pod::new(cluster, manifest.id.clone(), Some(manifest)),
        Ok(workload) => {
            let mut pod = Pod::new(cluster, ObjectRef::new("Pod", workload.namespace(), ""), None);
            pod.borrow_spec(workload.template().get("spec"));
            Pod::with_owner(pod, workload.id.clone())
        }
        Err(_) => Pod::new(cluster, nameless(), None),
    }
}

/// A piece of a pod spec without a name belongs to the ill pods, if they are all of one workload.
fn lend_fragments<'a>(cluster: &'a Cluster, pods: &mut Pods<'a>) {
    let kinds = owners::WORKLOAD_KINDS.iter().chain(&["Pod"]);
    let nameless = kinds.flat_map(|kind| cluster.all(kind)).filter(|object| object.name().is_empty());
    let fragments: Vec<_> = nameless.flat_map(|object| &object.manifests).map(|manifest| manifest.root()).collect();
    if fragments.is_empty() {
        return;
    }
    let ill: Vec<ObjectRef> = pods
        .all()
        .iter()
        .filter(|pod| pod.ready != Some(true) && pod.phase != "Succeeded")
        .map(|pod| pod.id.clone())
        .collect();
    if ill.iter().filter(|id| !id.name.is_empty()).map(|id| owners::name_stem(&id.name)).all_equal() {
        for (id, fragment) in ill.iter().cartesian_product(&fragments) {
            let template = fragment.at("spec.template.spec");
            if let Some(pod) = pods.get_mut(id) {
                pod.borrow_spec(if template.exists() { template } else { fragment.get("spec") });
            }
        }
    }
}

/// The pod in the kubelet's `pod="namespace/name"` or `pod "name_namespace(uid)"`.
pub fn pod_in_text(text: &str) -> Option<ObjectRef> {
    let is_name = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-._/".contains(c);
    ["pod=\"", "pod \"", "in pod ", "pod=", "pod: \""].iter().find_map(|marker| {
        let word = text.split_once(marker)?.1.split(|c| !is_name(c)).next()?;
        let (namespace, name) =
            word.split_once('/').or_else(|| word.split_once('_').map(|(name, namespace)| (namespace, name)))?;
        (!namespace.is_empty() && !name.is_empty()).then(|| ObjectRef::new("Pod", namespace, name))
    })
}
