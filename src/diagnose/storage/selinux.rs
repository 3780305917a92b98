//! Joins SELinux denials to pods. A denial names no pod, and a permissive one blocked nothing.

use super::volume::Volume;
use crate::catalog::{Confidence, Severity};
use crate::cluster::{Denial, Host};
use crate::diagnose::graph::Root;
use crate::diagnose::pod::Patient;
use crate::diagnose::scene::{HOUR, Scene};
use crate::diagnose::{Evidence, node};
use itertools::Itertools;

const CAUSE: &str = "storage/selinux-denied";

fn enforced<'a>(scene: &Scene<'_>, host: &'a Host) -> Vec<&'a Denial> {
    let is_off = host.selinux.as_ref().is_some_and(|(mode, _)| mode != "enforcing");
    let is_current = |denial: &&Denial| scene.is_excerpt || !scene.is_older(denial.time, HOUR);
    host.denials.iter().rev().filter(|denial| !denial.permissive && !is_off).filter(is_current).collect()
}

/// The type and the level of `user:role:type:level`.
fn parts(context: &str) -> (&str, &str) {
    let mut parts = context.splitn(4, ':').skip(2);
    (parts.next().unwrap_or(""), parts.next().unwrap_or(""))
}

fn is_container(denial: &Denial) -> bool {
    let (kind, _) = parts(&denial.source_context);
    kind.starts_with("container_") && !kind.starts_with("container_runtime") || kind == "svirt_lxc_net_t"
}

fn is_on_file(denial: &Denial) -> bool {
    denial.class == "dir" || denial.class.ends_with("file")
}

fn last_element(path: &str) -> &str {
    path.trim_end_matches('/').rsplit('/').next().unwrap_or("")
}

/// A denial of this container. `logged` is the path of a permission error in its log, if there is one.
pub fn denial_of(patient: &Patient<'_, '_>, logged: Option<&str>) -> Option<Root> {
    let (scene, pod) = (patient.scene, patient.pod);
    let denials: Vec<_> = scene
        .hosts_of(pod)
        .into_iter()
        .flat_map(|host| enforced(scene, host))
        .filter(|d| is_container(d) && is_on_file(d))
        .collect();
    if denials.is_empty() {
        return None;
    }
    let level = [patient.container().spec("securityContext"), pod.spec("securityContext")]
        .into_iter()
        .find_map(|context| context.at("seLinuxOptions.level").text());
    let volumes = Volume::all(scene, pod);
    let mounts = patient
        .container()
        .spec("volumeMounts")
        .items()
        .flat_map(|mount| [mount.get("mountPath").str(), mount.get("subPath").str()]);
    let sources =
        volumes.iter().flat_map(|volume| ["hostPath", "local"].map(|kind| volume.source(kind).get("path").str()));
    let names: Vec<&str> = mounts
        .chain(sources)
        .map(last_element)
        .chain(logged.into_iter().flat_map(|path| path.split('/')))
        .filter(|name| !name.is_empty())
        .collect();
    let on_device = |denial: &Denial| {
        let own = |point: &str| {
            pod.uid().is_some_and(|uid| point.contains(uid))
                && volumes.iter().any(|v| v.persistent.is_some() && point.contains(&v.name))
        };
        let mounts = scene.hosts_of(pod).into_iter().flat_map(|host| &host.mounts);
        !denial.device.is_empty()
            && mounts.into_iter().any(|mount| last_element(&mount.source) == denial.device && own(&mount.point))
    };
    let is_its = |denial: &&&Denial| {
        pod.uid().is_some_and(|uid| denial.path.contains(uid))
            || level == Some(parts(&denial.source_context).1)
            || names.contains(&denial.name.as_str())
            || names.contains(&last_element(&denial.path))
            || on_device(denial)
    };
    let (denial, confidence) = match denials.iter().find(is_its) {
        Some(denial) if logged.is_some() => (denial, Confidence::Confirmed),
        Some(denial) => (denial, Confidence::Likely),
        None => (denials.first().filter(|_| scene.is_excerpt)?, Confidence::Likely),
    };
    Some(
        describe(patient.root(CAUSE, confidence), denial).or_else(&["storage/volume-permission"]).maybe("path", logged),
    )
}

/// A container's denial comes after its start, so only the kubelet's own can explain a subPath error.
pub fn kubelet_denial(patient: &Patient<'_, '_>, volume: &Volume<'_>, sub_path: &str) -> Option<Root> {
    let denials = patient.scene.hosts_of(patient.pod).into_iter().flat_map(|host| enforced(patient.scene, host));
    let is_its = |denial: &&Denial| {
        denial.name == last_element(sub_path)
            || denial.name == volume.name
            || denial.path.contains(&volume.name)
            || patient.scene.is_excerpt
    };
    let denial = denials
        .filter(|denial| {
            !is_container(denial)
                && is_on_file(denial)
                && ["kubelet", "k3s", "rke2", "mount"].iter().any(|name| denial.program.starts_with(name))
        })
        .find(is_its)?;
    Some(
        volume
            .describe(describe(patient.root(CAUSE, Confidence::Likely), denial))
            .or_else(&["storage/subpath-not-creatable"]),
    )
}

fn describe(root: Root, denial: &Denial) -> Root {
    let ((_, own_level), (target, level)) = (parts(&denial.source_context), parts(&denial.target_context));
    let is_mcs = matches!(target, "container_file_t" | "svirt_sandbox_file_t");
    let root = root.text("program", &denial.program).text("permissions", &denial.permissions).text("label", target);
    let root = root
        .text("file", if denial.path.is_empty() { &denial.name } else { &denial.path })
        .flag("nfs", target == "nfs_t");
    let root = if is_mcs { root.text("level", level).text("own_level", own_level) } else { root };
    root.cite(Evidence { loc: denial.loc, time: denial.time }).since(denial.time)
}

/// Denials that no ill pod accounts for: of containers where the input shows no pods, and of iSCSI.
pub fn faults(scene: &Scene<'_>) -> Vec<Root> {
    let shows_pods = scene.pods.all().iter().any(|pod| pod.is_live() || !scene.clues(&pod.id).is_empty());
    let matters =
        |denial: &&Denial| denial.program == "iscsiadm" || (!shows_pods && is_container(denial) && is_on_file(denial));
    let of_host = |host: &Host| {
        let distinct =
            enforced(scene, host).into_iter().filter(matters).unique_by(|denial| parts(&denial.target_context).0);
        let root = |denial: &Denial| {
            describe(Root::new(CAUSE, Confidence::Likely), denial).text("node", &host.name).on(&node::id(&host.name))
        };
        distinct.map(|denial| root(denial).severity(Severity::Warning)).collect::<Vec<_>>()
    };
    scene.cluster.hosts.iter().flat_map(of_host).collect()
}
