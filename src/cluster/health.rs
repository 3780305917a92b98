//! A first glance at whether an object is well, to tell its states apart in a transcript.

use crate::syntax::Field;

/// `None` when this sighting does not say.
pub fn looks_well(kind: &str, object: Field<'_>) -> Option<bool> {
    let status = object.get("status");
    let condition = |name: &str| status.get("conditions").find("type", name).get("status").text().map(|s| s == "True");
    match kind {
        "Pod" => match status.get("phase").str() {
            "Succeeded" => Some(true),
            "Pending" | "Failed" => Some(false),
            _ => condition("Ready"),
        },
        "Node" => {
            let pressed = ["DiskPressure", "MemoryPressure", "PIDPressure"].iter().any(|c| condition(c) == Some(true));
            if pressed { Some(false) } else { condition("Ready") }
        }
        // A volume that is still free belongs to the time in which its claim waited.
        "PersistentVolumeClaim" | "PersistentVolume" | "Namespace" => {
            status.get("phase").non_empty().map(|phase| matches!(phase, "Bound" | "Active"))
        }
        "Deployment" | "StatefulSet" | "ReplicaSet" => {
            Some(status.get("readyReplicas").int()? >= object.at("spec.replicas").int()?)
        }
        "DaemonSet" => Some(status.get("numberReady").int()? >= status.get("desiredNumberScheduled").int()?),
        "Endpoints" => {
            let subsets = object.get("subsets");
            (!subsets.is_unknown()).then(|| subsets.items().any(|subset| subset.get("addresses").exists()))
        }
        "APIService" => condition("Available"),
        "Volume.longhorn.io" => status.get("robustness").non_empty().map(|robustness| robustness != "faulted"),
        _ => None,
    }
}
