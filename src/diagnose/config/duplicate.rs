//! List entries that share a merge key, which makes a later `kubectl apply` drop all of them.

use crate::catalog::Confidence;
use crate::cluster::{Object, ObjectRef, owners};
use crate::diagnose::State;
use crate::diagnose::graph::Root;
use crate::diagnose::scene::{Clue, Scene};
use crate::syntax::{Field, Loc};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::Value;

const CAUSE: &str = "config/duplicate-merge-key";
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

struct Duplicate {
    list: &'static str,
    name: String,
}

fn duplicate_in(applied: &Value) -> Option<Duplicate> {
    let spec = ["/spec/jobTemplate/spec/template/spec", "/spec/template/spec", "/spec"]
        .iter()
        .find_map(|path| applied.pointer(path))?;
    let items = |holder: &'_ Value, list: &str| holder[list].as_array().cloned().unwrap_or_default();
    let within = |holder: &Value, list: &'static str, key: &str| {
        // One port number for both TCP and UDP is meant.
        let entries = holder[list].as_array()?.iter().filter(|entry| !entry[key].is_null());
        let repeated =
            entries.duplicates_by(|entry| (&entry[key], entry["protocol"].as_str().unwrap_or("TCP"))).next()?;
        Some(Duplicate { list, name: repeated[key].as_str().map_or_else(|| repeated[key].to_string(), String::from) })
    };
    let in_container = |container: &Value| {
        [("env", "name"), ("volumeMounts", "mountPath"), ("ports", "containerPort")]
            .into_iter()
            .find_map(|(list, key)| within(container, list, key))
    };
    let in_containers =
        || ["initContainers", "containers"].iter().find_map(|list| items(spec, list).iter().find_map(in_container));
    within(spec, "volumes", "name").or_else(|| within(spec, "ports", "port")).or_else(in_containers)
}

fn in_annotation(scene: &Scene<'_>, object: &Object) -> Option<Root> {
    let annotation = object.annotation(LAST_APPLIED);
    let duplicate = duplicate_in(&serde_json::from_str(annotation.text()?).ok()?)?;
    // The JSON of a block scalar is on the line after its key.
    let next = Loc { line: annotation.loc().line + 1, ..annotation.loc() };
    let holds_json = scene.cluster.sources.line(next).is_some_and(|line| line.contains("{\""));
    let root =
        Root::new(CAUSE, Confidence::Confirmed).on(&object.id).object("owner", &object.id).flag("annotated", true);
    Some(describe(root, &duplicate).cite(if holds_json { next } else { annotation.loc() }))
}

fn describe(root: Root, duplicate: &Duplicate) -> Root {
    root.text("list", duplicate.list).text("name", &duplicate.name).flag("silent", duplicate.list != "volumes")
}

pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let kinds = ["Deployment", "StatefulSet", "DaemonSet", "CronJob", "Service"];
    let objects: Vec<&Object> = kinds.into_iter().flat_map(|kind| scene.cluster.all(kind)).collect();
    objects.par_iter().filter_map(|object| in_annotation(scene, object)).map(|root| root.state(State::Latent)).collect()
}

/// A duplicate leaves the same `Not found` behind as a mount whose volume was never declared.
pub fn why_refused<'a>(scene: &Scene<'a>, id: &ObjectRef, clue: &Clue<'a>, root: Root) -> Root {
    let nameless = || {
        owners::WORKLOAD_KINDS
            .iter()
            .chain(&["Pod"])
            .find_map(|kind| scene.cluster.all(kind).iter().find(|object| object.name().is_empty()))
    };
    let object = scene.cluster.object(id).or_else(nameless);
    if let Some(annotated) = object.and_then(|object| in_annotation(scene, object)) {
        return annotated.quoting(clue).flag("refused", true);
    }
    if clue.hit.cause() == CAUSE {
        // The patch is printed as Go maps, in which the duplicate is the name that repeats.
        let order = clue.text.rsplit_once("$setElementOrder list:").map_or("", |(_, order)| order);
        let repeated = |text: &str| {
            text.split("map[")
                .skip(1)
                .filter_map(|entry| Some(entry.split([' ', ']']).next()?.split_once(':')?.1.to_owned()))
                .duplicates()
                .next()
        };
        return root
            .maybe("name", repeated(order).or_else(|| repeated(clue.text.split("doesn't match").next().unwrap_or(""))))
            .flag("refused", true);
    }
    let name = clue.get("name");
    let volumes = |manifest: Field<'a>| {
        ["spec.jobTemplate.spec.template.spec", "spec.template.spec", "spec"]
            .iter()
            .map(|path| manifest.at(path))
            .find(|spec| spec.exists())
            .map(|spec| spec.get("volumes"))
    };
    let declared: Vec<Field<'a>> = object
        .into_iter()
        .flat_map(|object| &object.manifests)
        .filter_map(|manifest| volumes(manifest.root()))
        .collect();
    let count = |volumes: &Field<'a>| volumes.items().filter(|volume| volume.get("name").str() == name).count();
    let was_told = scene.clues(id).iter().find(|other| other.hit.cause() == CAUSE && other.get("name") == name);
    if was_told.is_some() || (!declared.is_empty() && declared.iter().all(|volumes| count(volumes) > 0)) {
        let root = describe(root.recast(CAUSE, Confidence::Likely), &Duplicate { list: "volumes", name: name.into() });
        return root
            .flag("refused", true)
            .cite(was_told)
            .cite(declared.first().map(|volumes| volumes.find("name", name)))
            .or_else(&["config/mount-without-volume"]);
    }
    match declared.iter().find(|volumes| count(volumes) == 0 && volumes.is_complete()) {
        Some(volumes) => {
            let names: Vec<&str> = volumes.items().map(|volume| volume.get("name").str()).collect();
            root.sure(Confidence::Confirmed)
                .maybe("near", crate::diagnose::near::nearest(name, names.iter().copied()))
                .list("volumes", names)
                .cite(*volumes)
        }
        None => root,
    }
}
