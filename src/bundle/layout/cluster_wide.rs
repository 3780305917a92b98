//! The paths of collectors that ask the API server.

use super::common::{node_file, unit_of};
use super::{About, Layout, Placement, Role, around, data_stem};

pub(super) fn inquest(parts: &[&str]) -> Option<Placement> {
    let (root, role) = match parts {
        [root @ .., "manifest.json"] => (root, Role::About(About::Manifest)),
        [root @ .., "version.json"] => (root, Role::About(About::Version)),
        [root @ .., "resources", file] => (root, Role::objects(data_stem(file)?, "", None)),
        [root @ .., "logs", namespace, pod, file] if is_name(namespace) && is_name(pod) && !is_never_in_a_pod(file) => {
            // Longhorn's bundles differ only in calling the previous run `.log.1`.
            let previous = [".previous.log", "-previous.log", ".log.1"].iter().find_map(|end| file.strip_suffix(end));
            let container = previous.or_else(|| file.strip_suffix(".log"))?;
            (root, Role::container_log(namespace, pod, container, previous.is_some()))
        }
        _ => return None,
    };
    Some(role.perhaps_in(Layout::Inquest, root))
}

fn is_never_in_a_pod(file: &str) -> bool {
    matches!(file, "kubelet.log" | "containerd.log" | "crio.log" | "dmesg.log" | "kernel.log")
}

fn is_name(word: &str) -> bool {
    word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
}

pub(super) fn troubleshoot(parts: &[&str]) -> Option<Placement> {
    if let [root @ .., "cluster-info", "cluster_version.json"] = parts {
        return Some(Role::About(About::Version).surely_in(Layout::Troubleshoot, root));
    }
    let (root, inside) = around(parts, &["cluster-resources", "host-collectors", "node-metrics"])?;
    let role = match *inside {
        ["cluster-resources", "pods", "logs", _, _, file] if file.ends_with("-logs-errors.log") => Role::Useless,
        ["cluster-resources", "pods", "logs", namespace, pod, file] => {
            let previous = file.strip_suffix("-previous.log");
            Role::container_log(namespace, pod, previous.or_else(|| file.strip_suffix(".log"))?, previous.is_some())
        }
        ["cluster-resources", file] | ["cluster-resources", "custom-resources", file]
            if file.ends_with("-errors.json") =>
        {
            Role::About(About::Errors)
        }
        ["cluster-resources", "groups.json" | "resources.json"]
        | ["cluster-resources", "auth-cani-list" | "image-pull-secrets", ..] => Role::Useless,
        ["cluster-resources", "custom-resources", resource, file] => {
            Role::objects(resource, "", Some(data_stem(file)?))
        }
        ["cluster-resources", "custom-resources", file] => Role::objects(data_stem(file)?, "", None),
        ["cluster-resources", name, file] => {
            Role::objects(&resource_named(name), "", Some(file.strip_suffix(".json")?))
        }
        ["cluster-resources", file] => Role::objects(&resource_named(file.strip_suffix(".json")?), "", None),
        ["node-metrics", _] => return Some(Role::About(About::NodeStats).perhaps_in(Layout::Troubleshoot, root)),
        ["host-collectors", .., file] if file.ends_with(".json") => Role::Useless,
        ["host-collectors", "journald", .., file] => Role::NodeLog { unit: unit_of(file).unwrap_or_default() },
        ["host-collectors", "run-host", .., file] => node_file(file).unwrap_or(Role::output("")),
        _ => return None,
    };
    Some(role.surely_in(Layout::Troubleshoot, root))
}

fn resource_named(name: &str) -> String {
    match name {
        "pvcs" => "persistentvolumeclaims".into(),
        "pvs" => "persistentvolumes".into(),
        _ => name.replace('-', ""),
    }
}

pub(super) fn must_gather(parts: &[&str]) -> Option<Placement> {
    let (root, role) = match *parts {
        [ref root @ .., "namespaces", namespace, "pods", pod, container, _, "logs", file] => {
            (root, Role::container_log(namespace, pod, container, file.starts_with("previous")))
        }
        [ref root @ .., "namespaces", namespace, "pods", pod, container, _, "logs", "rotated", _] => {
            (root, Role::container_log(namespace, pod, container, true))
        }
        [ref root @ .., "namespaces", namespace, group, file] if group != "pods" => {
            let role = Role::objects(file.strip_suffix(".yaml")?, group, Some(namespace));
            return Some(Placement { proves_layout: group == "core", ..role.perhaps_in(Layout::MustGather, root) });
        }
        [ref root @ .., "cluster-scoped-resources", group, file] => {
            (root, Role::objects(data_stem(file)?, group, None))
        }
        [ref root @ .., "cluster-scoped-resources", group, resource, _] => (root, Role::objects(resource, group, None)),
        [ref root @ .., "host_service_logs", _, file] => {
            (root, Role::NodeLog { unit: file.trim_end_matches(".log").trim_end_matches("_service").into() })
        }
        [ref root @ .., "etcd_info", _] => (root, Role::Useless),
        [ref root @ .., "timestamp"] => return Some(Role::About(About::Date).perhaps_in(Layout::MustGather, root)),
        [.., "audit_logs", _, _] | [.., "api_priority_and_fairness", _] => return Some(Role::Useless.anywhere()),
        _ => return None,
    };
    Some(role.surely_in(Layout::MustGather, root))
}

pub(super) fn longhorn(parts: &[&str]) -> Option<Placement> {
    let (root, role) = match *parts {
        [ref root @ .., "yamls", "cluster", "v1", file] => (root, Role::objects(data_stem(file)?, "", None)),
        [ref root @ .., "yamls", "cluster", group, _, file] => (root, Role::objects(data_stem(file)?, group, None)),
        [ref root @ .., "yamls", "namespaced", namespace, "v1", file] => {
            (root, Role::objects(data_stem(file)?, "", Some(namespace)))
        }
        [ref root @ .., "yamls", "namespaced", namespace, group, _, file] => {
            (root, Role::objects(data_stem(file)?, group, Some(namespace)))
        }
        [ref root @ .., "bundleGenerationError.log"] => (root, Role::About(About::Errors)),
        // Before Longhorn 1.4. The lists are of one namespace, which the path does not name.
        [ref root @ .., "yamls", "kubernetes" | "longhorn", _] => {
            return Some(Role::objects("", "", None).perhaps_in(Layout::Longhorn, root));
        }
        [ref root @ .., "metadata.yaml"] => {
            return Some(Role::About(About::LonghornMetadata).perhaps_in(Layout::Longhorn, root));
        }
        _ => return None,
    };
    Some(role.surely_in(Layout::Longhorn, root))
}

pub(super) fn dump(parts: &[&str]) -> Option<Placement> {
    let (file, folders) = parts.split_last()?;
    match (folders, data_stem(file)?) {
        (root, "nodes") => Some(Role::objects("nodes", "", None).perhaps_in(Layout::Dump, root)),
        ([root @ .., namespace], "replication-controllers") => {
            Some(Role::objects("replicationcontrollers", "", Some(namespace)).surely_in(Layout::Dump, root))
        }
        (
            [root @ .., namespace],
            name @ ("events" | "services" | "daemonsets" | "deployments" | "replicasets" | "pods"),
        ) => Some(Role::objects(name, "", Some(namespace)).perhaps_in(Layout::Dump, root)),
        _ => None,
    }
}
