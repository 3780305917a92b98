//! A bounded record of a log's hits: for each thing that is said, its first and last few lines.

use crate::catalog::{Hit, Scope, Stage};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use std::sync::Arc;

const LAST_KEPT: usize = 2;
/// How many different things one signature may say: of a node, of Kubernetes' objects, and of an application.
const DISTINCT_ON_NODE: usize = 400;
const DISTINCT_OBJECTS: usize = 48;
const DISTINCT_IN_APPLICATION: usize = 12;

pub struct Occurrence<T> {
    pub hit: Rc<Hit>,
    pub line: u32,
    pub repeats: u32,
    pub place: T,
}

struct Group<T> {
    key: u64,
    kept: Vec<Occurrence<T>>,
}

/// The groups of one signature.
struct Groups<T> {
    groups: Vec<Group<T>>,
    by_key: FxHashMap<u64, usize>,
}

pub struct Tally<T> {
    /// In the order of their first hits.
    signatures: Vec<(usize, Groups<T>)>,
    pub of_node: bool,
    /// The newest lines come first, so later ones push nothing out.
    pub is_reversed: bool,
}

impl<T> Tally<T> {
    pub fn new(of_node: bool) -> Self {
        Self { signatures: Vec::new(), of_node, is_reversed: false }
    }

    /// Hits of one signature with the same `key` say the same thing.
    pub fn add(&mut self, key: u64, hit: &Rc<Hit>, line: u32, place: T) {
        let (signature, id) = (&hit.pattern.signature, Arc::as_ptr(&hit.pattern).addr());
        let most = match signature.scope {
            _ if self.of_node => DISTINCT_ON_NODE,
            Scope::Event => DISTINCT_OBJECTS,
            Scope::Log | Scope::Node | Scope::File => DISTINCT_IN_APPLICATION,
        };
        let index = self.signatures.iter().position(|(known, _)| *known == id).unwrap_or_else(|| {
            self.signatures.push((id, Groups { groups: Vec::new(), by_key: FxHashMap::default() }));
            self.signatures.len() - 1
        });
        let Some(group) = self.signatures[index].1.group(key, most, self.is_reversed) else { return };
        let last_kept = if signature.explains == Stage::Nothing { 1 } else { LAST_KEPT };
        group.kept.push(Occurrence { hit: hit.clone(), line, repeats: 1, place });
        if group.kept.len() > 1 + last_kept {
            let dropped = group.kept.remove(1).repeats;
            group.kept[1].repeats = dropped.saturating_add(1);
        }
    }

    pub fn occurrences(&mut self) -> impl Iterator<Item = &mut Occurrence<T>> {
        self.signatures.iter_mut().flat_map(|(_, all)| &mut all.groups).flat_map(|group| &mut group.kept)
    }
}

impl<T> Groups<T> {
    /// When full, the earliest quarter stays, and of the others the one longest unheard of makes room.
    fn group(&mut self, key: u64, most: usize, is_reversed: bool) -> Option<&mut Group<T>> {
        if let Some(&index) = self.by_key.get(&key) {
            return Some(&mut self.groups[index]);
        }
        let fresh = Group { key, kept: Vec::new() };
        let index = if self.groups.len() < most {
            self.groups.push(fresh);
            self.groups.len() - 1
        } else {
            let last_line = |index: &usize| self.groups[*index].kept.last().map(|occurrence| occurrence.line);
            let stalest = (most / 4..most).filter(|_| !is_reversed).min_by_key(last_line)?;
            self.by_key.remove(&std::mem::replace(&mut self.groups[stalest], fresh).key);
            stalest
        };
        self.by_key.insert(key, index);
        Some(&mut self.groups[index])
    }
}
