//! The paths of collectors that run on one node.

use super::common::{node_file, unit_of};
use super::{About, Layout, Placement, Role, around};

pub(super) fn rancher(parts: &[&str]) -> Option<Placement> {
    let (root, role) = match *parts {
        [ref root @ .., "systeminfo", file] => {
            let role = match file {
                "date" => Role::About(About::Date),
                "hostname" => Role::About(About::Hostname),
                _ => node_file(file).unwrap_or(Role::Doubtful),
            };
            (root, role)
        }
        [ref root @ .., "journald", unit] if !unit.contains('.') => (root, Role::NodeLog { unit: unit.into() }),
        [ref root @ .., "systemlogs", file] => (root, node_file(file).unwrap_or(Role::Useless)),
        _ => {
            let (root, inside) = around(parts, &["rke2", "k3s", "rke", "kubeadm", "pod"])?;
            let role = match inside[1..] {
                ["kubectl", "version"] => Role::About(About::Version),
                ["kubectl", "api-resources"] | ["crictl" | "directories" | "pod-manifests", _] => Role::Useless,
                ["kubectl", "nodesdescribe"] => Role::output("kubectl describe nodes"),
                ["kubectl", "nodes.json"] => Role::output("kubectl get nodes -o json"),
                ["kubectl", "cluster-info_dump"] | ["kubectl", "rancher-prov", _] => Role::output(""),
                ["kubectl", resource] if !resource.contains('.') => {
                    Role::output(format!("kubectl get {resource} -A -o wide"))
                }
                ["kubectl", "poddescribe", namespace] | ["poddescribe", namespace] => {
                    Role::output(format!("kubectl describe pods -n {namespace}"))
                }
                ["podlogs", file] => {
                    let previous = file.strip_suffix("-previous");
                    Role::container_log("", previous.unwrap_or(file), "", previous.is_some())
                }
                ["agent-logs", file] => Role::NodeLog { unit: unit_of(file)? },
                ["certs", .., file] => Role::output(format!("openssl x509 -text -noout -in {file}")),
                _ => return None,
            };
            (root, role)
        }
    };
    Some(Placement { proves_layout: parts.contains(&"systeminfo"), ..role.perhaps_in(Layout::Rancher, root) })
}

pub(super) fn eks(parts: &[&str]) -> Option<Placement> {
    let (root, role) = match *parts {
        [ref root @ .., "system", "instance-id.txt"] | [ref root @ .., "ipamd", _] => {
            return Some(Role::Useless.surely_in(Layout::Eks, root));
        }
        [ref root @ .., "storage", "mounts.txt"] => (root, Role::output("")),
        [ref root @ .., "storage", "inodes.txt"] => (root, Role::output("df -i")),
        // The same lines as `dmesg.human.current`, without their dates.
        [ref root @ .., "kernel", "dmesg.current" | "dmesg.boot"] => (root, Role::Useless),
        [ref root @ .., "nodeadm", _] => (root, Role::NodeLog { unit: "nodeadm".into() }),
        [ref root @ .., "var_log", "aws-routed-eni", file] => {
            (root, Role::NodeLog { unit: file.split(['.', '-']).next()?.into() })
        }
        _ => return None,
    };
    Some(role.perhaps_in(Layout::Eks, root))
}

pub(super) fn sos(parts: &[&str]) -> Option<Placement> {
    let (root, inside) = around(parts, &["sos_commands", "sos_strings", "sos_logs", "sos_reports"])?;
    let file = inside.last()?.trim_end_matches(".tailed");
    let words: Vec<&str> = file.split('_').collect();
    let role = match words[..] {
        ["kubectl" | "oc" | "microk8s.kubectl", ref arguments @ ..] => kubectl(arguments),
        ["date"] | ["date", "--utc"] => Role::About(About::Date),
        ["hostname"] => Role::About(About::Hostname),
        ["journalctl", .., "--unit", unit] => {
            let unit = [".1", ".service", ".daemon"].iter().fold(unit, |unit, suffix| unit.trim_end_matches(suffix));
            Role::NodeLog { unit: unit.trim_start_matches("snap.").into() }
        }
        ["journalctl", "--no-pager", ..] => Role::NodeLog { unit: String::new() },
        ["dmesg", ..] => Role::NodeLog { unit: "kernel".into() },
        ["mount", "-l"]
        | ["df" | "ausearch" | "getenforce" | "exportfs", ..]
        | ["sestatus"]
        | ["systemctl", "status", ..] => Role::output(words.join(" ")),
        // A copied log that was too long, with dots for the slashes of its path.
        _ if inside[0] == "sos_strings" => file
            .rsplit_once("var.log.")
            .and_then(|(_, name)| node_file(name.trim_start_matches("audit.")))
            .unwrap_or(Role::Useless),
        _ => Role::Useless,
    };
    Some(role.surely_in(Layout::Sos, root))
}

/// Undoes the mangling of a command into a file name. The kubeconfig's path may hold any word.
fn kubectl(words: &[&str]) -> Role {
    let after = |flag: &str| words.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1]);
    let namespace = after("--namespace").or_else(|| after("-n"));
    let Some(verb) = words.iter().position(|word| matches!(*word, "get" | "describe" | "logs" | "version")) else {
        return Role::Useless;
    };
    match words[verb..] {
        ["version", ..] => Role::About(About::Version),
        ["get", "--raw", ..] => Role::Useless,
        ["logs", pod, ..] => Role::container_log(namespace.unwrap_or(""), pod, after("-c").unwrap_or(""), false),
        _ => {
            let command = words[verb..].join(" ").replace("--all-namespaces true", "-A");
            // A command that was run twice gets a number.
            let command = if words[verb] == "get" { command.trim_end_matches(".1") } else { &command };
            let scope = namespace.filter(|_| words[..verb].iter().any(|word| matches!(*word, "--namespace" | "-n")));
            Role::output(format!("kubectl {command}{}", scope.map(|name| format!(" -n {name}")).unwrap_or_default()))
        }
    }
}
