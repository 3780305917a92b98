//! Output of commands that ran on a node, told line by line from its content.

mod audit;
mod files;
mod mounts;
mod system;

use super::transcript::Transcript;
use crate::cluster::{Facts, Host};
use crate::syntax::text::Line;
use compact_str::CompactString;

/// What each machine that the prompts name has shown.
#[derive(Default)]
pub struct Hosts {
    earlier: Vec<Host>,
    current: Host,
    /// The last header of `df` was for inodes.
    counts_inodes: Option<bool>,
    /// The folder that `ls` is listing.
    folder: Option<String>,
    audit: audit::Records,
}

impl Hosts {
    /// A new command starts, on this machine.
    pub fn move_to(&mut self, name: &str) {
        (self.counts_inodes, self.folder) = (None, None);
        if name != self.current.name {
            let known = self.earlier.iter().position(|host| host.name == name).map(|index| self.earlier.remove(index));
            let next = known.unwrap_or_else(|| Host { name: name.into(), ..Host::default() });
            self.earlier.push(std::mem::replace(&mut self.current, next));
        }
    }

    /// A prompt's host is a node only if the text shows a node of that name.
    pub fn finish(mut self, node: &str, facts: &Facts) -> Vec<Host> {
        self.earlier.push(self.current);
        self.earlier.retain(has_evidence);
        for host in &mut self.earlier {
            let shown = facts.sightings.iter().map(|sighting| match sighting.id.kind.as_str() {
                "Node" => sighting.id.name.as_str(),
                _ => sighting.body.root().at("spec.nodeName").str(),
            });
            let is_same = |name: &&str| {
                !host.name.is_empty() && (*name == host.name || name.split('.').next() == Some(&host.name))
            };
            host.name = if node.is_empty() {
                shown.into_iter().find(is_same).map(CompactString::from).unwrap_or_default()
            } else {
                node.into()
            };
        }
        self.earlier
    }
}

fn has_evidence(host: &Host) -> bool {
    let Host { mounts, disks, path_errors, files, sizes, denials, exports, units, certificates, selinux, .. } = host;
    let counts = [
        mounts.len(),
        disks.len(),
        path_errors.len(),
        files.len(),
        sizes.len(),
        denials.len(),
        exports.len(),
        units.len(),
        certificates.len(),
    ];
    selinux.is_some() || counts.iter().any(|count| *count > 0)
}

pub fn read<'a>(transcript: &mut Transcript<'a>, lines: &'a [Line<'a>]) -> Option<usize> {
    let line = &lines[0];
    let (hosts, command) = (&mut transcript.hosts, &transcript.command);
    let is_row = audit::read(hosts, line)
        .or_else(|| mounts::read_mount(&mut hosts.current, line))
        .or_else(|| mounts::read_disk(hosts, command, line))
        .or_else(|| mounts::read_export(&mut hosts.current, command, line))
        .or_else(|| files::read_entry(hosts, command, line))
        .or_else(|| files::read_size(&mut hosts.current, command, line))
        .or_else(|| system::read_selinux_mode(&mut hosts.current, command, line))
        .or_else(|| system::read_certificate(&mut hosts.current, command, line));
    if is_row.is_some() {
        return Some(1);
    }
    // These lines are messages too, and so are left for the signatures.
    files::read_error(&mut hosts.current, line);
    read_denial(transcript, line);
    system::read_unit(transcript, lines)
}

/// Notes an SELinux denial that the kernel or the journal logged.
pub fn read_denial(transcript: &mut Transcript<'_>, line: &Line<'_>) {
    transcript.hosts.current.denials.extend(audit::denial(line));
}
