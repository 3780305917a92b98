//! Where a call went: the address in a log line, and the Service at an address.

use crate::cluster::{Lookup, Object, Pod, address};
use crate::diagnose::scene::Scene;

pub fn service_at<'a>(scene: &Scene<'a>, pod: &Pod<'a>, host: &str) -> Option<&'a Object> {
    if host.parse::<std::net::IpAddr>().is_ok() {
        return scene.having("Service", "spec.clusterIP", host).first().copied();
    }
    let id = address::service_named(scene.cluster, pod.namespace(), host)?;
    if let Lookup::Present(service) = scene.cluster.lookup("Service", &id.namespace, &id.name) {
        Some(service)
    } else {
        None
    }
}

/// The `host:port` in a line. Of several, one that is a Service, or else the last.
pub fn endpoint_in<'t>(scene: &Scene<'_>, pod: &Pod<'_>, text: &'t str) -> Option<(&'t str, i64)> {
    let words = text.split(|c: char| !(c.is_ascii_alphanumeric() || "-.:_".contains(c)));
    let is_host = |host: &str| {
        let is_source_file = [".go", ".py", ".js", ".java", ".c", ".cc", ".h", ".rb", ".rs", ".ts", ".cs", ".php"]
            .iter()
            .any(|ending| host.ends_with(ending));
        host.parse::<std::net::Ipv4Addr>().is_ok()
            || (host.starts_with(|c: char| c.is_ascii_lowercase())
                && host.len() > 1
                && !is_source_file
                && !host.contains('_'))
    };
    let endpoints: Vec<(&str, i64)> = words
        .filter_map(|word| {
            let (host, port) = word.trim_end_matches([':', '.']).rsplit_once(':')?;
            let host = host.rsplit(':').next()?;
            is_host(host).then_some((host, port.parse::<u16>().ok().filter(|port| *port > 20)?.into()))
        })
        .collect();
    let is_service = |host: &str| {
        address::service_named(scene.cluster, pod.namespace(), host)
            .is_some_and(|id| scene.cluster.object(&id).is_some())
    };
    endpoints.iter().find(|(host, _)| is_service(host)).or(endpoints.last()).copied()
}
