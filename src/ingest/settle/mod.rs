//! Settles what no file tells alone: a bundle's format, its node, its clock and what it lists.

mod listings;
mod names;
mod times;

pub(super) use listings::by_command as listed_by_command;

use super::read::Input;
use super::reading::Reading;
use crate::bundle::{Layout, Role};
use crate::cluster::{Form, LogSubject, ProblemKind};
use std::collections::BTreeMap;

/// The formats that were recognised in one input, by the paths of their roots.
struct Roots(BTreeMap<String, Layout>);

impl Roots {
    fn find(readings: &[Reading]) -> Self {
        let proven = |reading: &Reading| {
            let (placement, path) = (&reading.placement, &reading.source.path);
            if reading.notes.has_dump_marks && reading.name() == "logs.txt" {
                // `<namespace>/<pod>/logs.txt`
                let root = path.rmatch_indices('/').nth(2).map_or("", |(at, _)| &path[..=at]);
                return Some((root.to_owned(), Layout::Dump));
            }
            let is_proof = placement.proves_layout || reading.notes.manifest.is_some();
            Some((placement.root.clone(), placement.layout.filter(|_| is_proof)?))
        };
        Self(readings.iter().filter_map(proven).collect())
    }

    /// The innermost bundle that holds a file.
    fn around<'a>(&self, path: &'a str) -> Option<(&'a str, Layout)> {
        let folders = path.rmatch_indices(['/', '!']).map(|(at, _)| &path[..=at]).chain([""]);
        folders.into_iter().find_map(|root| Some((root, *self.0.get(root)?)))
    }

    /// The format that the file's path suggests, if the bundle bears it out.
    fn confirmed(&self, reading: &Reading) -> Option<Layout> {
        reading.placement.layout.filter(|layout| self.0.get(&reading.placement.root) == Some(layout))
    }
}

pub(super) fn within_input(input: &Input, readings: &mut [Reading]) {
    let roots = Roots::find(readings);
    listings::claim(&roots, input.flaws.is_empty(), readings);
    names::name_hosts(&roots, readings);
    times::read_clocks(&roots, &input.name, readings);
    for reading in readings {
        let layout = roots.around(&reading.source.path).map(|(_, layout)| layout);
        reading.facts.formats.extend(layout.map(Layout::name).filter(|_| reading.placement.role != Role::Useless));
        reading.notes.is_incidental = layout.is_some_and(|layout| layout != Layout::Inquest && layout != Layout::Dump)
            && matches!(reading.placement.role, Role::Unknown | Role::Doubtful);
        if reading.notes.is_incidental {
            // A collector's own pods, and the manifests in a machine's folders.
            let is_collectors = layout == Some(Layout::Troubleshoot);
            reading.facts.sightings.retain(|sighting| sighting.form > Form::Manifest && !is_collectors);
            reading.facts.events.retain(|_| !is_collectors);
            reading.facts.problems.retain(|_| !reading.facts.sightings.is_empty());
        }
        // Collectors ask for kinds that most clusters lack.
        reading
            .facts
            .problems
            .retain(|problem| layout.is_none() || !problem.detail.contains("doesn't have a resource type"));
        let is_blank = reading.found() == 0 && reading.lists.is_empty() && reading.facts.problems.is_empty();
        if is_blank
            && roots.confirmed(reading) == Some(Layout::Inquest)
            && matches!(reading.placement.role, Role::Objects { .. })
        {
            reading.problem(ProblemKind::Damaged, None, "holds no list");
        }
        let holds_no_objects = reading.found() == 0 && reading.lists.iter().any(|list| list.others > 0);
        if holds_no_objects
            && roots.confirmed(reading).is_some()
            && matches!(reading.placement.role, Role::Objects { .. })
        {
            reading.problem(ProblemKind::Damaged, None, "not read: its items are not in the form that the API gives");
        }
    }
}

pub(super) fn across_inputs(readings: &mut [Reading]) {
    names::name_pods(readings);
    names::name_nodes(readings);
    for reading in readings.iter_mut().filter(|reading| reading.notes.is_incidental) {
        // Settings and listings of a machine mention errors without reporting any.
        let is_from_node = !reading.placement.node.is_empty();
        reading.facts.logs.retain(|log| match log.subject {
            LogSubject::Loose { .. } => false,
            LogSubject::Node { .. } => is_from_node || !log.hits.is_empty(),
            LogSubject::Container { .. } | LogSubject::Exec { .. } => true,
        });
    }
    times::date_lines(readings);
}
