//! A ConfigMap or Secret mounted by subPath, whose changes never reach the container.

use crate::catalog::Confidence;
use crate::cluster::{Container, LogSubject, Mount, Object, Pod};
use crate::diagnose::graph::{Hurt, Root};
use crate::diagnose::scene::Scene;
use crate::diagnose::storage::kubelet_path::KubeletPath;
use crate::diagnose::{Arg, State, Symptom};
use crate::syntax::{Field, Loc};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

const CAUSE: &str = "config/subpath-not-updated";

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let cluster = scene.cluster;
    // Reading every pod's mounts is slow, so only where something could prove a change.
    let is_unlinked = |host: &&crate::cluster::Host| host.mounts.iter().any(|mount| mount.root.ends_with("//deleted"));
    let nodes: FxHashSet<&str> = cluster.hosts.iter().filter(is_unlinked).map(|host| host.name.as_str()).collect();
    let stores = cluster.live("ConfigMap").chain(cluster.live("Secret"));
    let namespaces: FxHashSet<&str> = stores.filter(|store| changed(store).is_some()).map(Object::namespace).collect();
    let is_worth_reading = |pod: &&Pod<'_>| {
        scene.is_excerpt || nodes.contains(pod.node) || nodes.contains("") || namespaces.contains(pod.namespace())
    };
    let pods = scene.pods.all().par_iter().filter(|pod| !pod.has_ended() && !pod.deleting).filter(is_worth_reading);
    let roots: Vec<Root> = pods
        .flat_map_iter(|pod| {
            pod.containers().into_iter().flat_map(move |container| of_container(scene, pod, &container))
        })
        .collect();
    if roots.is_empty() && scene.is_excerpt {
        cluster.hosts.iter().flat_map(|host| &host.mounts).filter_map(by_mount_alone).collect()
    } else {
        roots
    }
}

/// An update removes the folder that holds the old file, which the mount table then marks.
fn by_mount_alone(mount: &Mount) -> Option<Root> {
    let source = mount
        .root
        .strip_suffix("//deleted")
        .filter(|source| source.contains("~configmap/") || source.contains("~secret/"))?;
    Some(
        Root::new(CAUSE, Confidence::Likely)
            .maybe("sub_path", source.rsplit('/').next())
            .text("path", &mount.point)
            .cite(mount.loc),
    )
}

/// When its data was last written, if that was after it was made.
fn changed(store: &Object) -> Option<Field<'_>> {
    let touches_data =
        |entry: &Field<'_>| !entry.get("fieldsV1").exists() || entry.get("fieldsV1").get("f:data").exists();
    let times = store.at("metadata.managedFields").items().filter(touches_data).map(|entry| entry.get("time"));
    times.max_by_key(|time| time.str()).filter(|time| time.str() > store.at("metadata.creationTimestamp").str())
}

fn of_container<'a>(scene: &Scene<'a>, pod: &Pod<'a>, container: &Container<'a>) -> Vec<Root> {
    let of_mount = |(index, mount): (usize, Field<'a>)| {
        let (key, volume) = (mount.get("subPath").non_empty()?, pod.volume(mount.get("name").str()));
        let (kind, name) = [("ConfigMap", "configMap.name"), ("Secret", "secret.secretName")]
            .into_iter()
            .find_map(|(kind, path)| Some((kind, volume.at(path).non_empty()?)))?;
        let store = scene.cluster.get(kind, pod.namespace(), name);
        let started = container.status.at("state.running.startedAt");
        let is_its =
            |path: KubeletPath<'_>| Some(path.uid) == pod.uid() && path.sub_path == Some((container.name, index));
        let mounts = scene.hosts_of(pod).into_iter().flat_map(|host| &host.mounts);
        let unlinked = mounts
            .filter(|mount| mount.root.ends_with("//deleted"))
            .find(|mount| KubeletPath::find(&mount.point).is_some_and(is_its));
        let later = store.and_then(changed).filter(|time| {
            scene.age(time.when()).zip(scene.age(started.when())).is_some_and(|(change, start)| change < start)
        });
        let differs = store
            .filter(|_| kind == "ConfigMap")
            .and_then(|store| differing_copy(scene, pod, mount.get("mountPath").str(), store.at("data").get(key)));
        let confidence = match (differs, unlinked, later) {
            (None, None, None) => return None,
            (Some(_), ..) => Confidence::Confirmed,
            _ => Confidence::Likely,
        };
        let root =
            Root::new(CAUSE, confidence).on_pod(scene, pod).text("container", container.name).text("sub_path", key);
        let root = root
            .text("path", mount.get("mountPath").str())
            .object("store", &crate::cluster::ObjectRef::new(kind, pod.namespace(), name));
        let root = root
            .arg("changed", later.and_then(Field::when).map(Arg::Time))
            .arg("started", started.when().map(Arg::Time))
            .since(later.and_then(Field::when));
        let root = root
            .cite(differs)
            .cite(unlinked.map(|mount| mount.loc))
            .cite(mount.get("subPath"))
            .cite(later)
            .cite(Some(started).filter(|_| later.is_some()));
        Some(
            root.state(if differs.is_some() { State::Active } else { State::Latent })
                .touching([Hurt::new(Symptom::PodAtRisk, &pod.id)]),
        )
    };
    container.spec("volumeMounts").items().enumerate().filter_map(of_mount).collect()
}

/// A line that `kubectl exec ... cat` printed of the file, and that the ConfigMap does not have.
fn differing_copy(scene: &Scene<'_>, pod: &Pod<'_>, path: &str, current: Field<'_>) -> Option<Loc> {
    let prints_it = |subject: &LogSubject| match subject {
        LogSubject::Exec { pod: own, command } => {
            (own.name.is_empty() || own.name == pod.name()) && command.contains("cat ") && command.contains(path)
        }
        _ => false,
    };
    let printed = scene.cluster.logs.iter().rfind(|log| prints_it(&log.subject))?.tail.first()?;
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    (!squeeze(current.text()?).contains(&squeeze(&printed.text))).then_some(printed.loc)
}
