//! Streams of YAML or JSON documents, cut into objects as they arrive, so that damage stays within one.

mod json;
mod yaml;

pub(super) use yaml::opens_document;

use super::logs::{self, DUMP_START, klog_header, shortened};
use super::read::Context;
use super::reading::Reading;
use super::resources::{List, take_object};
use super::window::{Window, decode};
use crate::bundle::{Layout, Role};
use crate::cluster::{Kind, ProblemKind};
use crate::syntax::{Document, Field, Loc, ParseError, Style, parse_documents};
use std::sync::Arc;

/// More problems than this in one file are only counted.
const LISTED_PROBLEMS: usize = 10;

/// Reads the rest of a file. Damage and stray text become the reading's problems.
pub(super) fn read(window: &mut Window<'_>, context: &Context<'_>, reading: &mut Reading) {
    let mut cutter = Cutter { window, context, reading, unlisted: 0, is_full: false };
    cutter.run();
    if cutter.unlisted > 0 {
        let detail = format!("{} more parts of this file could not be read", cutter.unlisted);
        cutter.reading.problem(ProblemKind::Damaged, None, detail);
    }
}

/// What kubectl prints besides its output when all is well.
pub(super) fn is_aside(line: &str) -> bool {
    let is_klog = klog_header(line).is_some() && line.starts_with(['I', 'W']);
    let text = line.trim_ascii();
    text.is_empty()
        || text.starts_with('#')
        || matches!(text, "---" | "null")
        || is_klog
        || ["--- #", "%YAML", "Warning: ", "Cluster info dumped to"].iter().any(|opening| line.starts_with(opening))
}

struct Cutter<'a, 'b> {
    window: &'a mut Window<'b>,
    context: &'a Context<'a>,
    reading: &'a mut Reading,
    unlisted: usize,
    /// No more objects may be held.
    is_full: bool,
}

impl Cutter<'_, '_> {
    fn run(&mut self) {
        let mut is_astray = false;
        while !self.is_full {
            let line = decode(self.window.line_at(0)).into_owned();
            if line.is_empty() {
                break;
            } else if is_aside(&line) {
                self.window.skip_line();
                continue;
            } else if line.starts_with(DUMP_START) {
                let catalog = Some(self.context.catalog).filter(|_| !self.context.options.skip_logs);
                logs::dumped(self.window, catalog, self.reading);
                self.reading.notes.has_dump_marks = true;
            } else if line.starts_with(['{', '[']) || (!is_astray && line.trim_start().starts_with(['{', '['])) {
                is_astray = !self.json_document();
                continue;
            } else if opens_document(line.as_bytes()) {
                self.yaml_document();
            } else {
                if !is_astray {
                    self.stray(line.trim());
                }
                is_astray = true;
                self.window.skip_line();
                continue;
            }
            is_astray = false;
        }
    }

    /// A forbidden list prints as an empty one beside the error, so no list of this file proves anything.
    fn stray(&mut self, line: &str) {
        self.reading.notes.has_stray_text = true;
        let (kind, detail) = match shortened(line, 300) {
            error if line.starts_with("Error from server") || line.starts_with("error: ") => {
                (ProblemKind::NotCollected, error.into())
            }
            _ => (ProblemKind::Damaged, "text that is neither YAML nor JSON".to_owned()),
        };
        self.report(kind, self.window.loc().line, detail);
    }

    fn report(&mut self, kind: ProblemKind, line: u32, detail: String) {
        if self.reading.facts.problems.len() < LISTED_PROBLEMS {
            self.reading.problem(kind, Some(line), detail);
        } else {
            self.unlisted += 1;
        }
    }

    fn reject(&mut self, error: &ParseError) {
        let kind = if error.over_limit { ProblemKind::OverLimit } else { ProblemKind::Damaged };
        self.report(kind, error.line, format!("an object was not read: {error}"));
    }

    fn ends_early(&mut self) {
        self.report(
            ProblemKind::Damaged,
            self.window.loc().line,
            "the file is cut short, and its last object was not read".into(),
        );
    }

    fn take_text(&mut self, length: usize) -> (Loc, Arc<str>) {
        let piece = (self.window.loc(), decode(&self.window.rest()[..length]).into());
        self.window.consume(length);
        piece
    }

    fn keep(&mut self, (loc, text): (Loc, Arc<str>)) {
        if let Err(refusal) = self.context.hold(text.len()) {
            self.is_full = true;
            self.reading.problem(ProblemKind::OverLimit, Some(loc.line), refusal);
        }
        self.reading.source.pieces.push((loc.line, text));
    }

    fn yaml_style(&self, dashed: bool) -> Style {
        let placement = &self.reading.placement;
        Style::Yaml { dashed, null_word: placement.layout == Some(Layout::Longhorn) && placement.proves_layout }
    }

    fn open_list(&self, loc: Loc) -> List {
        match &self.reading.placement.role {
            Role::Objects { resource, .. } => List::new(loc, Kind::typed(resource), true),
            _ => List::new(loc, None, false),
        }
    }

    /// Takes the next `length` bytes as an item of `list`, or else as an object by itself.
    fn object(&mut self, length: usize, style: Style, list: Option<&mut List>) {
        let (loc, text) = self.take_text(length);
        let is_kept = match (Document::cut(text.clone(), loc, style), list) {
            (Ok(item), Some(list)) => list.add(item, &mut self.reading.facts),
            // A list that could not be cut into items: an empty one, or one in flow style.
            (Ok(whole), None) if whole.root().get("kind").str().ends_with("List") => {
                let mut list = self.open_list(loc);
                for item in whole.root().get("items").items() {
                    list.add(item.to_tree().into(), &mut self.reading.facts);
                }
                self.reading.lists.push(list.finish(whole.root(), &mut self.reading.facts));
                true
            }
            (Ok(object), None) => take_object(object, "", false, &mut self.reading.facts).is_some(),
            (Err(error), list) => {
                list.into_iter().for_each(|list| list.seen.is_sound = false);
                self.reject(&error);
                false
            }
        };
        if is_kept {
            self.keep((loc, text));
        }
    }

    /// `frame` is the text of the list without its items.
    fn close_list(&mut self, mut list: List, frame: &str) {
        let frame = parse_documents(frame, list.seen.loc).ok().and_then(|trees| trees.into_iter().next());
        list.seen.is_sound &= !self.is_full && frame.is_some();
        let seen = list.finish(frame.as_ref().map_or(Field::unknown(), Field::from), &mut self.reading.facts);
        self.reading.lists.push(seen);
    }
}
