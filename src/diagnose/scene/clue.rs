//! A signature's hit, with where and when the text was said.

use crate::catalog::{Catalog, Hit, Scope, Stage};
use crate::cluster::{Cluster, Event, Log, LogHit, LogSubject, ObjectRef};
use crate::syntax::{Field, Loc, When};
use rayon::prelude::*;
use std::collections::BTreeMap;

/// The most of a message that a sentence quotes.
const LONGEST_EXCERPT: usize = 400;

#[derive(Clone, Debug)]
pub struct Clue<'a> {
    pub hit: Hit,
    pub text: &'a str,
    pub origin: Origin,
    pub loc: Loc,
    pub time: Option<When>,
    pub since: Option<When>,
    pub count: u32,
    /// Empty when the text does not say.
    pub container: &'a str,
    /// Zero for what is not from a log.
    pub lines_from_end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Status,
    Event,
    ContainerLog,
    NodeLog,
    Pasted,
}

impl Clue<'_> {
    pub fn stage(&self) -> Stage {
        self.hit.pattern.signature.explains
    }

    pub fn weight(&self) -> i32 {
        self.hit.pattern.signature.weight
    }

    pub fn is(&self, cause: &str, name: &str) -> bool {
        self.hit.cause() == cause && self.hit.name() == name
    }

    /// A named group, or `""`.
    pub fn get(&self, group: &str) -> &str {
        self.hit.get(group).unwrap_or("")
    }

    /// The text on one line: whole when it is short, and otherwise around the end of the match.
    pub fn excerpt(&self) -> String {
        let matched_end = self.text.find(&self.hit.matched).map_or(0, |at| at + self.hit.matched.len());
        let matched_start = matched_end.saturating_sub(self.hit.matched.len());
        // A pasted line may open with prose, and a pull error repeats the image's name at each level.
        let start = match self.origin {
            _ if self.stage() == Stage::ImagePull => {
                self.text[..matched_end].rfind("failed to ").unwrap_or(matched_start)
            }
            Origin::Pasted => matched_start,
            _ => 0,
        };
        let end = self.text.len().min((matched_end + LONGEST_EXCERPT / 2).max(start + LONGEST_EXCERPT));
        let cut = start.max(end.saturating_sub(LONGEST_EXCERPT));
        // Only whole words are dropped, since half a credential would escape the masks.
        let word_start =
            |at: usize| self.text[..self.text.floor_char_boundary(at)].rfind(' ').map_or(0, |space| space + 1);
        let word_end = |at: usize| {
            let at = self.text.floor_char_boundary(at);
            self.text[at..].find(' ').map_or(self.text.len(), |space| at + space)
        };
        let words: Vec<&str> = self.text[word_start(cut)..word_end(end)].split_whitespace().collect();
        let mark = |is_cut: bool| if is_cut { "…" } else { "" };
        format!("{}{}{}", mark(cut > start), words.join(" "), mark(word_end(end) < self.text.len()))
    }
}

/// A clue whose object is not stated, with what its surroundings suggest.
pub struct Stray<'a> {
    pub clue: Clue<'a>,
    pub about: Option<&'a ObjectRef>,
    pub namespace: &'a str,
    pub node: &'a str,
}

pub fn gather<'a>(
    cluster: &'a Cluster,
    catalog: &Catalog,
    is_excerpt: bool,
) -> (BTreeMap<ObjectRef, Vec<Clue<'a>>>, Vec<Stray<'a>>) {
    let mut clues: BTreeMap<ObjectRef, Vec<Clue<'a>>> = BTreeMap::new();
    let mut strays = Vec::new();
    let is_routine = |event: &Event| {
        !event.warning
            && matches!(
                event.reason.as_str(),
                "Scheduled" | "Pulling" | "Pulled" | "Created" | "Started" | "SuccessfulCreate"
            )
    };
    let telling = cluster.events.par_iter().filter(|event| !is_routine(event) && !is_of_predecessor(cluster, event));
    let of_events: Vec<_> =
        telling.flat_map_iter(|event| of_event(cluster, catalog, event).map(move |clue| (event, clue))).collect();
    for (event, clue) in of_events {
        if event.object.name.is_empty() {
            strays.push(Stray {
                clue,
                about: Some(&event.object),
                namespace: &event.object.namespace,
                node: &event.host,
            });
        } else {
            clues.entry(event.object.clone()).or_default().push(clue);
        }
    }
    for log in cluster.logs.iter() {
        for found in
            log.hits.iter().filter(|found| found.hit.pattern.signature.scope != Scope::File && !is_misread(log, found))
        {
            let stray =
                |origin, about, namespace, node| Stray { clue: of_log(log, found, origin, ""), about, namespace, node };
            match &log.subject {
                LogSubject::Container { pod, container, .. } if !pod.name.is_empty() => {
                    // The API server and provisioners log what goes wrong for others.
                    if matches!(found.hit.pattern.signature.explains, Stage::Cluster | Stage::Claim) {
                        strays.push(stray(Origin::ContainerLog, None, "", ""));
                    }
                    clues.entry(pod.clone()).or_default().push(of_log(log, found, Origin::ContainerLog, container));
                }
                LogSubject::Container { pod, .. } | LogSubject::Exec { pod, .. } => {
                    strays.push(stray(Origin::Pasted, Some(pod), &pod.namespace, ""));
                }
                LogSubject::Node { node, .. } => strays.push(stray(Origin::NodeLog, None, "", node)),
                LogSubject::Loose { about, namespace, .. } if is_excerpt || cluster.formats.is_empty() => {
                    strays.push(stray(Origin::Pasted, about.as_ref(), namespace, ""));
                }
                LogSubject::Loose { .. } => strays.push(stray(Origin::NodeLog, None, "", "")),
            }
        }
    }
    // A pod that comes back under its name is a new one.
    for (id, deleted) in &cluster.gone {
        if let Some(own) = clues.get_mut(id).filter(|own| own.iter().any(|clue| clue.loc > *deleted)) {
            own.retain(|clue| clue.loc > *deleted);
        }
    }
    (clues, strays)
}

/// The heaviest signature says what a line is: a pasted probe failure also looks like a program's failed call,
/// and one that explains nothing marks a line as harmless.
fn is_misread(log: &Log, found: &LogHit) -> bool {
    let own = &found.hit.pattern.signature;
    let is_pasted = matches!(log.subject, LogSubject::Loose { .. });
    let outranks = |other: &LogHit| {
        let theirs = &other.hit.pattern.signature;
        let is_kubernetes = is_pasted && own.scope == Scope::Log && theirs.scope != Scope::Log;
        other.line.loc == found.line.loc
            && theirs.weight > own.weight
            && (is_kubernetes || theirs.explains == Stage::Nothing)
    };
    log.hits.iter().any(outranks)
}

pub fn is_of_predecessor(cluster: &Cluster, event: &Event) -> bool {
    // The kubelet puts a node's name, and a static pod's hash, where the UID belongs.
    let is_uid = event.object_uid.len() == 36 && event.object.kind != "Node";
    is_uid && cluster.object(&event.object).and_then(|object| object.uid()).is_some_and(|uid| uid != event.object_uid)
}

pub fn of_event<'a>(cluster: &'a Cluster, catalog: &Catalog, event: &'a Event) -> impl Iterator<Item = Clue<'a>> {
    catalog.for_events().hits(&event.message).into_iter().map(move |hit| Clue {
        loc: deciding_line(cluster, event.loc, &event.message, &hit),
        hit,
        text: &event.message,
        origin: Origin::Event,
        time: event.last,
        since: event.first.or(event.last),
        count: event.count.max(1),
        container: &event.container,
        lines_from_end: 0,
    })
}

pub fn of_status<'a>(cluster: &Cluster, catalog: &Catalog, text: &'a str, field: Field<'a>) -> Vec<Clue<'a>> {
    let clue = |hit: Hit| Clue {
        loc: deciding_line(cluster, field.loc(), text, &hit),
        hit,
        text,
        origin: Origin::Status,
        time: None,
        since: None,
        count: 1,
        container: "",
        lines_from_end: 0,
    };
    catalog.for_events().hits(text).into_iter().map(clue).collect()
}

pub fn of_log<'a>(log: &Log, found: &'a LogHit, origin: Origin, container: &'a str) -> Clue<'a> {
    let line = &found.line;
    Clue {
        hit: found.hit.clone(),
        text: &line.text,
        origin,
        loc: line.loc,
        time: line.time,
        since: line.time,
        count: found.repeats.max(1),
        container,
        lines_from_end: log.tail.last().map_or(0, |last| last.loc.line.abs_diff(line.loc.line)),
    }
}

/// Of the lines over which a message is folded, the one with the most of the match's end.
fn deciding_line(cluster: &Cluster, first: Loc, message: &str, hit: &Hit) -> Loc {
    const WORDS: usize = 8;
    let words: Vec<&str> = hit.matched.split_whitespace().rev().take(WORDS).collect();
    let mut left = (message.len() + "message: ".len()) as isize;
    let is_of_message = |line: &&str| {
        let has_more = left > 0;
        left -= line.trim().len() as isize + 1;
        has_more
    };
    let lines = cluster.sources.lines_from(first).take(40).take_while(is_of_message);
    let overlap = |line: &str| words.iter().filter(|word| line.contains(*word)).map(|word| word.len()).sum::<usize>();
    let offset =
        (0..).zip(lines).min_by_key(|(_, line)| std::cmp::Reverse(overlap(line))).map_or(0, |(offset, _)| offset);
    Loc { line: first.line + offset, ..first }
}
