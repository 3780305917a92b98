//! Where a pod's volumes let it run.

use super::Placement;
use super::placement::Term;
use crate::cluster::node::ZONE_KEYS;
use crate::cluster::{Cluster, Node, Object, ObjectRef, Operator, Pod, Pods, Requirement, Selector, binder};
use crate::syntax::Field;

/// An in-tree volume source that a CSI driver now serves: its field, plugin, driver and zone key.
const MIGRATED: [(&str, &str, &str, &str); 3] = [
    ("awsElasticBlockStore", "kubernetes.io/aws-ebs", "ebs.csi.aws.com", "topology.ebs.csi.aws.com/zone"),
    ("gcePersistentDisk", "kubernetes.io/gce-pd", "pd.csi.storage.gke.io", "topology.gke.io/zone"),
    ("cinder", "kubernetes.io/cinder", "cinder.csi.openstack.org", "topology.cinder.csi.openstack.org/zone"),
];
const REGION_KEYS: [&str; 2] = ["topology.kubernetes.io/region", "failure-domain.beta.kubernetes.io/region"];

pub fn csi_driver(volume: &Object) -> Option<&str> {
    let spec = volume.at("spec");
    spec.at("csi.driver").non_empty().or_else(|| Some(MIGRATED.iter().find(|row| spec.get(row.0).exists())?.2))
}

#[derive(Debug)]
pub struct VolumeDemand<'a> {
    pub claim: &'a Object,
    /// The bound volume; for a claim that waits for its pod, each volume or class that could serve it.
    pub options: Vec<VolumeNeed<'a>>,
    pub driver: Option<&'a str>,
    pub is_held: bool,
}

impl<'a> VolumeDemand<'a> {
    pub fn of(cluster: &'a Cluster, pods: &Pods<'a>, pod: &Pod<'a>, id: &ObjectRef) -> Option<Self> {
        let claim = cluster.object(id)?;
        let class = binder::class_object(cluster, claim);
        let (options, driver) = match binder::bound_volume(cluster, claim) {
            Some(volume) => (vec![VolumeNeed::of_volume(cluster, volume)], csi_driver(volume)),
            None if claim.at("status.phase").str() == "Bound" => (Vec::new(), None),
            None => {
                let class = class.filter(|class| binder::waits_for_pod(class))?;
                let free =
                    cluster.live("PersistentVolume").filter(|volume| binder::mismatches(claim, volume).is_empty());
                let mut options: Vec<_> = free.map(|volume| VolumeNeed::of_volume(cluster, volume)).collect();
                options.extend(binder::provisioner(class).map(|_| VolumeNeed::of_class(class)));
                (options, binder::provisioner(class))
            }
        };
        let is_exclusive = claim.at("spec.accessModes").texts().any(|mode| mode == "ReadWriteOncePod");
        let holds = |other: &Pod<'a>| {
            other.id != pod.id
                && !other.node.is_empty()
                && !other.has_ended()
                && other.claims().iter().any(|(c, _)| c == id)
        };
        Some(Self {
            claim,
            options,
            driver,
            is_held: is_exclusive && pods.in_namespace(pod.namespace()).iter().any(holds),
        })
    }

    pub fn bound(&self) -> Option<&'a Object> {
        let name = self.claim.at("spec.volumeName").non_empty()?;
        self.options.first().map(|need| need.source).filter(|volume| volume.name() == name)
    }

    pub fn fits(&self, node: &Node<'_>) -> Option<bool> {
        let verdicts = || self.options.iter().map(|need| need.fits(node));
        if verdicts().any(|verdict| verdict == Some(true)) {
            return Some(true);
        }
        (!self.options.is_empty() && verdicts().all(|verdict| verdict.is_some())).then_some(false)
    }
}

/// The places that one volume, or one class's new volumes, can be reached from.
#[derive(Clone, Debug)]
pub struct VolumeNeed<'a> {
    pub source: &'a Object,
    pub placement: Placement<'a>,
    /// From the volume's zone and region labels.
    pub zone_labels: Selector<'a>,
    /// The line that pins it.
    pub field: Field<'a>,
}

impl<'a> VolumeNeed<'a> {
    pub fn of_volume(cluster: &'a Cluster, volume: &'a Object) -> Self {
        let required = volume.at("spec.nodeAffinity.required");
        let labels = volume.at("metadata.labels");
        let pinning = labels.entries().filter(|(key, _)| ZONE_KEYS.contains(key) || REGION_KEYS.contains(key));
        let requirement = |(key, value): (&'a str, Field<'a>)| Requirement {
            key,
            operator: Operator::In,
            values: value.str().split("__").collect(),
        };
        let zone_labels = Selector(pinning.map(requirement).collect());
        let mut placement = Placement::of(required);
        placement.terms.iter_mut().for_each(|term| term.name = Selector::default());
        if let Some(driver_key) = migrated_zone_key(cluster, volume) {
            if placement.terms.is_empty() && !zone_labels.is_empty() {
                placement.terms.push(Term { labels: zone_labels.clone(), ..Term::default() });
            }
            for requirement in placement.terms.iter_mut().flat_map(|term| &mut term.labels.0) {
                match requirement.key {
                    key if ZONE_KEYS.contains(&key) => requirement.key = driver_key,
                    key if key == REGION_KEYS[1] => requirement.key = REGION_KEYS[0],
                    _ => {}
                }
            }
        }
        let expression =
            required.get("nodeSelectorTerms").items().flat_map(|term| term.get("matchExpressions").items()).next();
        let zone_label = ZONE_KEYS.iter().map(|key| labels.get(key)).find(|label| label.exists());
        Self { source: volume, placement, zone_labels, field: expression.or(zone_label).unwrap_or(required) }
    }

    fn of_class(class: &'a Object) -> Self {
        let allowed = class.at("allowedTopologies");
        let term = |topology: Field<'a>| Term {
            labels: Selector(topology.get("matchLabelExpressions").items().map(Requirement::of).collect()),
            ..Term::default()
        };
        let placement = Placement { terms: allowed.items().map(term).collect() };
        Self { source: class, placement, zone_labels: Selector::default(), field: allowed }
    }

    pub fn requirements(&self) -> impl Iterator<Item = &Requirement<'a>> {
        self.placement.requirements().chain(&self.zone_labels.0)
    }

    pub fn is_pinned(&self) -> bool {
        self.requirements().next().is_some()
    }

    pub fn fits(&self, node: &Node<'_>) -> Option<bool> {
        match (self.placement.test(node), self.is_in_zone(node)) {
            (Some(false), _) | (_, Some(false)) => Some(false),
            (placed, zoned) => placed.and(zoned),
        }
    }

    /// A node with no zone or region label passes, and a beta key falls back to the current one.
    fn is_in_zone(&self, node: &Node<'_>) -> Option<bool> {
        if self.zone_labels.is_empty() {
            return Some(true);
        }
        if ZONE_KEYS.iter().chain(&REGION_KEYS).all(|key| node.labels.get(key).is_none()) {
            return node.labels.complete.then_some(true);
        }
        let value = |key: &str| {
            let current = [ZONE_KEYS, REGION_KEYS].into_iter().find(|keys| keys[1] == key).map(|keys| keys[0]);
            node.labels.get(key).or_else(|| node.labels.get(current?))
        };
        let refusing = self.zone_labels.0.iter().find(|requirement| !requirement.accepts(value(requirement.key)));
        refusing.map_or(Some(true), |requirement| {
            (node.labels.complete || value(requirement.key).is_some()).then_some(false)
        })
    }
}

/// The driver's zone key, when the scheduler translates this in-tree volume before its check.
fn migrated_zone_key(cluster: &Cluster, volume: &Object) -> Option<&'static str> {
    let &(_, plugin, _, key) = MIGRATED.iter().find(|row| volume.at("spec").get(row.0).exists())?;
    let is_migrated = match cluster.all("CSINode").first() {
        Some(csi) => {
            csi.annotation("storage.alpha.kubernetes.io/migrated-plugins").str().split(',').any(|p| p == plugin)
        }
        // Migration is on by default from 1.23.
        None => cluster.minor_version().is_some_and(|minor| minor >= 23),
    };
    is_migrated.then_some(key)
}
