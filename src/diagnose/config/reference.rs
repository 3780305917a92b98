//! References to ConfigMaps, Secrets and keys that do not exist.

use crate::catalog::Confidence;
use crate::cluster::{Lookup, ObjectRef, Pod};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::{Clue, Origin};
use crate::diagnose::{admission, near};
use crate::syntax::Field;

const NO_KEY: &str = "config/key-not-found";

struct Reference<'a> {
    kind: &'static str,
    name: Field<'a>,
    keys: Vec<Field<'a>>,
    /// The volume that holds it, if one does.
    volume: &'a str,
}

/// Those that the pod cannot start without.
fn references<'a>(pod: &Pod<'a>) -> Vec<Reference<'a>> {
    let mut all = Vec::new();
    let mut add = |holder: Field<'a>, fields: [&str; 2], volume: &'a str| {
        for (source, kind) in fields.map(|field| holder.get(field)).into_iter().zip(["ConfigMap", "Secret"]) {
            let name = Some(source.get("secretName")).filter(|name| name.exists()).unwrap_or(source.get("name"));
            let keys = source
                .get("items")
                .items()
                .map(|item| item.get("key"))
                .chain([source.get("key")])
                .filter(|key| key.exists());
            if name.exists() && !source.get("optional").is_true() {
                all.push(Reference { kind, name, keys: keys.collect(), volume });
            }
        }
    };
    for volume in pod.spec("volumes").items() {
        let sources = std::iter::once(volume).chain(volume.at("projected.sources").items());
        sources.for_each(|source| add(source, ["configMap", "secret"], volume.get("name").str()));
    }
    for container in pod.containers() {
        container
            .spec("env")
            .items()
            .for_each(|variable| add(variable.get("valueFrom"), ["configMapKeyRef", "secretKeyRef"], ""));
        container.spec("envFrom").items().for_each(|source| add(source, ["configMapRef", "secretRef"], ""));
    }
    all
}

pub fn why<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Why {
    let references = references(patient.pod);
    let key = clue.get("key");
    let is_secret = clue.hit.cause() == "config/secret-not-found" || clue.get("kind").eq_ignore_ascii_case("secret");
    let kind = if is_secret { "Secret" } else { "ConfigMap" };
    let is_meant = |reference: &&Reference<'a>| match clue.get("name") {
        "" => clue.text.contains(&format!("volume \"{}\"", reference.volume)),
        name => reference.name.str() == name,
    };
    let reference = references.iter().filter(|reference| reference.kind == kind).find(is_meant);
    let name = clue.hit.get("name").or(reference.map(|reference| reference.name.str())).unwrap_or("");
    let namespace = clue.hit.get("namespace").unwrap_or(patient.pod.namespace());
    let store = ObjectRef::new(kind, namespace, name);
    let root = patient.root_of(clue);
    if clue.hit.cause() == NO_KEY {
        let field = reference.and_then(|reference| reference.keys.iter().copied().find(|field| field.str() == key));
        return without_key(patient, root.cite(field), &store, key).into();
    }
    let has_appeared =
        matches!(patient.scene.cluster.lookup(kind, namespace, name), Lookup::Present(_)) && !namespace.is_empty();
    if has_appeared && clue.origin != Origin::Status && !patient.scene.is_excerpt {
        return Why::default();
    }
    without_store(patient, root.cite(reference.map(|reference| reference.name)), &store).into()
}

/// With no message, a listing still shows what is missing.
pub fn why_by_spec(patient: &Patient<'_, '_>) -> Option<Why> {
    let namespace = patient.pod.namespace();
    let missing = references(patient.pod)
        .into_iter()
        .filter(|reference| !reference.volume.starts_with("kube-api-access"))
        .filter_map(|reference| {
            let store = ObjectRef::new(reference.kind, namespace, reference.name.str());
            match patient.scene.cluster.lookup(reference.kind, namespace, &store.name) {
                Lookup::Absent(_) => {
                    let root = patient.root(
                        if reference.kind == "Secret" {
                            "config/secret-not-found"
                        } else {
                            "config/configmap-not-found"
                        },
                        Confidence::Confirmed,
                    );
                    Some(without_store(patient, root.cite(reference.name), &store))
                }
                Lookup::Present(object) if object.at("data").exists() => {
                    let key = reference
                        .keys
                        .iter()
                        .find(|key| object.at("data").is_complete() && !has_key(object, key.str()))?;
                    Some(without_key(
                        patient,
                        patient.root(NO_KEY, Confidence::Confirmed).cite(*key),
                        &store,
                        key.str(),
                    ))
                }
                _ => None,
            }
        });
    missing.map(Why::from).collect::<Why>().answer()
}

fn keys(store: &crate::cluster::Object) -> impl Iterator<Item = &str> {
    store.at("data").entries().chain(store.at("binaryData").entries()).map(|(key, _)| key)
}

fn has_key(store: &crate::cluster::Object, key: &str) -> bool {
    keys(store).any(|own| own == key)
}

fn without_store(patient: &Patient<'_, '_>, root: Root, store: &ObjectRef) -> Root {
    let scene = patient.scene;
    let near = scene.nearest(store);
    let namesakes = scene.namesakes(&store.kind, &store.name);
    let elsewhere = namesakes.into_iter().filter(|other| other.namespace() != store.namespace);
    let root = root
        .object("store", store)
        .maybe("near", near)
        .list("elsewhere", elsewhere.map(|other| other.namespace()))
        .shared_by(store);
    admission::refused_by_quota(scene, store).unwrap_or(root)
}

fn without_key(patient: &Patient<'_, '_>, root: Root, store: &ObjectRef, key: &str) -> Root {
    let keys: Vec<&str> = patient.scene.cluster.object(store).into_iter().flat_map(keys).collect();
    root.object("store", store)
        .text("key", key)
        .maybe("near", near::nearest(key, keys.iter().copied()))
        .list("keys", keys)
        .shared_by(store)
}
