//! One of a pod's volumes, followed from its name to its claim and PersistentVolume.

use super::kubelet_path::KubeletPath;
use crate::cluster::{Object, ObjectRef, Pod, binder};
use crate::diagnose::graph::Root;
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::{Clue, Scene};
use crate::syntax::Field;
use itertools::Itertools;

#[derive(Clone, Debug)]
pub struct Volume<'a> {
    /// The entry in the pod's spec.
    pub spec: Field<'a>,
    pub claim: Option<ObjectRef>,
    pub persistent: Option<&'a Object>,
    /// The name in the kubelet's paths and messages.
    pub name: String,
}

impl<'a> Volume<'a> {
    pub fn of(scene: &Scene<'a>, pod: &Pod<'a>, spec: Field<'a>) -> Self {
        let cluster = scene.cluster;
        let claim = pod.claim_of(spec).map(|(claim, _)| claim);
        let object = claim.as_ref().and_then(|claim| cluster.object(claim));
        let by_reference = || {
            let names_it = |volume: &&Object| {
                claim.as_ref().is_some_and(|claim| volume.at("spec.claimRef.name").str() == claim.name)
            };
            cluster.all("PersistentVolume").iter().filter(names_it).exactly_one().ok()
        };
        let persistent = object.map_or_else(by_reference, |claim| binder::bound_volume(cluster, claim));
        let name = persistent
            .map(Object::name)
            .or_else(|| object?.at("spec.volumeName").non_empty())
            .unwrap_or(spec.get("name").str());
        Self { spec, claim, persistent, name: name.into() }
    }

    pub fn all(scene: &Scene<'a>, pod: &Pod<'a>) -> Vec<Self> {
        pod.spec("volumes").items().map(|spec| Self::of(scene, pod, spec)).collect()
    }

    /// By its name in the pod, or by that of its PersistentVolume.
    pub fn named(scene: &Scene<'a>, pod: &Pod<'a>, name: &str) -> Self {
        if pod.volume(name).exists() {
            return Self::of(scene, pod, pod.volume(name));
        }
        Self::all(scene, pod).into_iter().find(|volume| volume.name == name).unwrap_or_else(|| {
            let persistent = scene.cluster.get("PersistentVolume", "", name);
            let claims = scene.cluster.in_namespace("PersistentVolumeClaim", pod.namespace());
            let claim = claims
                .into_iter()
                .find(|claim| !name.is_empty() && claim.at("spec.volumeName").str() == name)
                .map(|claim| claim.id.clone());
            Self { spec: Field::unknown(), claim, persistent, name: name.into() }
        })
    }

    /// The volume that a message is about.
    pub fn in_clue(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Self {
        let quoted = || clue.text.split_once("for volume \"")?.1.split('"').next();
        let in_path = || KubeletPath::find(clue.text).map(|path| path.volume);
        let on_device = || clue.text.split_once("/dev/longhorn/")?.1.split([' ', '"', ':']).next();
        let name = clue.hit.get("volume_name").or_else(quoted).or_else(in_path).or_else(on_device);
        let only = || Self::all(patient.scene, patient.pod).into_iter().filter(Self::is_persistent).exactly_one().ok();
        name.map(|name| Self::named(patient.scene, patient.pod, name))
            .or_else(only)
            .unwrap_or_else(|| Self::named(patient.scene, patient.pod, ""))
    }

    /// It keeps its data beyond the pod.
    pub fn is_persistent(&self) -> bool {
        const PASSING: [&str; 5] = ["emptyDir", "configMap", "secret", "projected", "downwardAPI"];
        PASSING.iter().all(|kind| !self.spec.get(kind).exists())
    }

    /// A volume source such as `nfs`, in the PersistentVolume or the pod.
    pub fn source(&self, kind: &str) -> Field<'a> {
        self.persistent.map_or(self.spec, |volume| volume.at("spec")).get(kind)
    }

    /// The ConfigMap or Secret that it shows.
    pub fn store(&self, namespace: &str) -> Option<ObjectRef> {
        let config_map =
            self.spec.at("configMap.name").non_empty().map(|name| ObjectRef::new("ConfigMap", namespace, name));
        config_map.or_else(|| Some(ObjectRef::new("Secret", namespace, self.spec.at("secret.secretName").non_empty()?)))
    }

    /// Gives the texts its names.
    pub fn describe(&self, root: Root) -> Root {
        let root = root.text("volume_name", &self.name).maybe("driver", self.source("csi").get("driver").text());
        let root = self.claim.iter().fold(root, |root, claim| root.object("claim", claim));
        let root = root.maybe(
            "reclaim",
            self.persistent.and_then(|volume| volume.at("spec.persistentVolumeReclaimPolicy").text()),
        );
        self.persistent.iter().fold(root, |root, volume| root.object("volume", &volume.id))
    }

    /// Moves the blame from the pod to the volume, where the input shows the volume or its claim.
    pub fn blame(&self, scene: &Scene<'a>, root: Root) -> Root {
        let root = self.describe(root);
        let shown = self.persistent.or_else(|| scene.cluster.object(self.claim.as_ref()?));
        match shown {
            Some(object) => root.on(&object.id),
            None if root.object.is_none() && self.name.starts_with("pvc-") => {
                root.on(&ObjectRef::new("PersistentVolume", "", &self.name))
            }
            None => root,
        }
    }
}
