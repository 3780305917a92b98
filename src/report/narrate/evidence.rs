//! Cited lines, masked, with their neighbours.

use super::printable::{Printable, says_something, shorten};
use super::{LONGEST_TEXT, Narrator};
use crate::diagnose::Evidence;
use crate::report::view::{ContextLine, Quote};
use crate::syntax::{FileId, Loc};
use itertools::Itertools;

/// Lines shown on each side of a cited one.
const SHOWN: u32 = 2;
/// Lines that masking sees on each side: enough to reach the head of a PEM key, or the `kind` of a Secret.
const SEEN: u32 = 80;
const LONGEST_NEIGHBOUR: usize = 200;

#[derive(Default)]
pub(super) struct Cited {
    pub quotes: Vec<Quote>,
    /// Each cited line before and after masking.
    lines: Vec<(String, String)>,
}

impl Cited {
    /// Whether a value was taken from a part of a line that is masked. On its own it may look like no secret.
    pub fn hides(&self, value: &str) -> bool {
        self.lines.iter().any(|(raw, _)| raw.contains(value))
            && !self.lines.iter().any(|(_, masked)| masked.contains(value))
    }
}

impl Narrator<'_> {
    pub(super) fn cite(&self, evidence: &[Evidence]) -> Cited {
        let mut cited = Cited::default();
        for evidence in evidence.iter().unique_by(|evidence| evidence.loc) {
            let Some((first, lines)) = self.lines_around(evidence.loc) else { continue };
            let masked = self.redactor.mask_lines(&lines.iter().map(|line| line.text.as_str()).collect_vec());
            let index = (evidence.loc.line - first) as usize;
            cited.lines.push((lines[index].text.clone(), masked[index].clone()));
            cited.quotes.extend(self.quote(evidence, (first..).zip(lines.iter().zip(&masked))));
        }
        cited
    }

    pub(super) fn file_name(&self, file: FileId) -> String {
        Printable::new(self.cluster.sources.path(file)).text
    }

    fn quote<'a>(
        &self,
        evidence: &Evidence,
        lines: impl Iterator<Item = (u32, (&'a Printable, &'a String))>,
    ) -> Option<Quote> {
        let cited = evidence.loc.line;
        let shown = lines.filter(|(number, _)| number.abs_diff(cited) <= SHOWN);
        let context = shown
            .map(|(number, (line, masked))| {
                let most = if number == cited { LONGEST_TEXT } else { LONGEST_NEIGHBOUR };
                ContextLine { line: number, text: shorten(line.quote(masked).trim_end(), most), cited: number == cited }
            })
            .collect_vec();
        let text = context.iter().find(|line| line.cited && says_something(&line.text))?.text.clone();
        let time = evidence.time.map(|when| self.moment(when));
        Some(Quote { file: self.file_name(evidence.loc.file), line: cited, text, time, context })
    }

    /// The unbroken run of kept lines around a location, and the number of its first.
    fn lines_around(&self, loc: Loc) -> Option<(u32, Vec<Printable>)> {
        let (mut first, mut lines) = (loc.line.saturating_sub(SEEN).max(1), Vec::new());
        loop {
            let next = first + lines.len() as u32;
            let wanted = (loc.line + SEEN + 1).saturating_sub(next) as usize;
            let had = lines.len();
            lines.extend(self.cluster.sources.lines_from(Loc { line: next, ..loc }).take(wanted).map(Printable::new));
            if lines.len() > had {
                continue;
            }
            if next > loc.line {
                return (first <= loc.line).then_some((first, lines));
            }
            first = next + 1;
            lines.clear();
        }
    }
}
