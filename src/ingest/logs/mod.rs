//! Logs as their telling lines and their ends.

use crate::catalog::Catalog;
use crate::cluster::{Log, LogHit, LogLine, LogSubject};
use crate::syntax::{FileId, Loc};

/// Reads a log that is already in memory. Each line comes with its number.
pub fn from_lines<'a>(
    subject: LogSubject,
    file: FileId,
    lines: impl Iterator<Item = (u32, &'a str)>,
    catalog: &Catalog,
) -> Log {
    let matcher =
        if matches!(subject, LogSubject::Node { .. }) { catalog.for_node_logs() } else { catalog.for_pastes() };
    let mut tail: Vec<_> =
        lines.map(|(line, text)| LogLine { loc: Loc { file, line }, text: text.into(), time: None }).collect();
    let hits_of = |line: &LogLine| {
        let line = line.clone();
        matcher.hits(&line.text).into_iter().map(move |hit| LogHit { line: line.clone(), hit, repeats: 1 })
    };
    let hits = tail.iter().flat_map(hits_of).collect();
    tail.drain(..tail.len().saturating_sub(40));
    Log { subject, file, hits, tail }
}
