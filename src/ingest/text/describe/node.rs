//! A node.

use super::common::{self, copy, copy_times, each_line, section};
use super::{generic, pod};
use crate::ingest::text::build::{self, Build};
use crate::syntax::Tree;
use crate::syntax::text::outline::Entry;
use crate::syntax::text::words::{between, first_word};

pub fn read(top: &Entry<'_>, node: &mut Tree) {
    section(top, "Taints", node, "spec.taints", |entry| {
        each_line(entry, |loc, text| text.contains(':').then(|| pod::taint(loc, first_word(text).0)))
    });
    copy(
        top,
        node,
        &[("Unschedulable", "spec.unschedulable"), ("PodCIDR", "spec.podCIDR"), ("ProviderID", "spec.providerID")],
    );
    top.child("Lease").inspect(|lease| copy_times(lease, node, &[("RenewTime", "status.leaseRenewTime")]));
    section(top, "Capacity", node, "status.capacity", common::quantities);
    section(top, "Allocatable", node, "status.allocatable", common::quantities);
    section(top, "System Info", node, "status.nodeInfo", generic::nested);
    section(top, "Addresses", node, "status.addresses", |entry| {
        let address = |line: &Entry<'_>| build::record(line.loc, &[("type", line.key), ("address", line.value)]);
        build::list(entry.loc, entry.children.iter().map(address), entry.is_whole)
    });
    if let Some((entry, count)) =
        top.child("Non-terminated Pods").and_then(|entry| Some((entry, between(entry.value, "(", " in")?)))
    {
        node.put("status.podCount", entry.loc, count);
    }
    section(top, "Allocated resources", node, "status.allocated", |entry| {
        let rows = common::rows(entry, "Resource")
            .filter(|(_, words)| words.len() > 2 && words[1].starts_with(|c: char| c.is_ascii_digit()));
        build::map(entry.loc, rows.map(|(row, words)| (row.loc, words[0], words[1])), false)
    });
}
