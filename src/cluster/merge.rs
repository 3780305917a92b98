//! Merges the sightings of one object.

use super::health::looks_well;
use super::{Form, Object, Sighting};
use crate::syntax::{Field, Tree, Value};

/// The keys that identify a list item, in the order in which they are tried.
const ITEM_KEYS: [&str; 5] = ["mountPath", "containerPort", "port", "name", "type"];

/// Which state to keep of an object that a transcript shows both ill and well.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Last,
    WhileIll,
}

/// A transcript shows the object ill, and later well.
pub fn recovers(sightings: &[Sighting]) -> bool {
    let mut states = verdicts(if sightings.len() > 1 { sightings } else { &[] });
    states.rfind(|_| true).is_some_and(|(last, well)| well && states.any(|(s, well)| !well && same_file(s, last)))
}

fn verdicts(sightings: &[Sighting]) -> impl DoubleEndedIterator<Item = (&Sighting, bool)> {
    let live = sightings.iter().filter(|sighting| sighting.form > Form::Manifest);
    live.filter_map(|sighting| Some((sighting, looks_well(&sighting.id.kind, sighting.body.root())?)))
}

fn same_file(one: &Sighting, other: &Sighting) -> bool {
    one.body.root().loc().file == other.body.root().loc().file
}

/// `sightings` are of one object, in input order.
pub fn merge(sightings: &[Sighting], moment: Moment) -> Object {
    let manifests: Vec<_> = sightings.iter().filter(|s| s.form == Form::Manifest).map(|s| s.body.clone()).collect();
    let id = sightings[0].id.clone();
    if let [only] = sightings {
        return Object { id, form: only.form, body: only.body.clone(), manifests };
    }
    let decisive = match moment {
        Moment::Last => verdicts(sightings).next_back(),
        Moment::WhileIll => verdicts(sightings).rfind(|(_, well)| !well),
    };
    let is_superseded = |sighting: &Sighting| {
        let disagrees = |well: bool| looks_well(&id.kind, sighting.body.root()) == Some(!well);
        decisive.is_some_and(|(kept, well)| same_file(kept, sighting) && disagrees(well))
    };
    // Of live sightings the latest tells most; of manifests the first, since later ones are often the fix.
    let mut ranked: Vec<(bool, &Sighting)> = sightings.iter().rev().map(|s| (is_superseded(s), s)).collect();
    ranked.sort_by_key(|&(superseded, s)| {
        (
            s.form == Form::Manifest,
            superseded,
            std::cmp::Reverse(s.form),
            (s.form == Form::Manifest).then(|| s.body.root().loc()),
        )
    });
    let best = ranked[0].1;
    if matches!(best.form, Form::Whole | Form::Manifest) {
        return Object { id, form: best.form, body: best.body.clone(), manifests };
    }
    let mut tree = best.body.root().to_tree();
    for &(superseded, sighting) in &ranked[1..] {
        let is_stale = |key: &str| key == "status" && (superseded || sighting.form == Form::Manifest);
        fill_entries(&mut tree, sighting.body.root().entries().filter(|(key, _)| !is_stale(key)));
    }
    Object { id, form: best.form, body: tree.into(), manifests }
}

/// Adds to `tree` what it does not know and `other` does.
fn fill(tree: &mut Tree, other: Field<'_>) {
    match &mut tree.value {
        Value::Map { .. } => {
            fill_entries(tree, other.entries());
            if let Value::Map { complete, .. } = &mut tree.value {
                *complete |= other.exists() && other.is_complete();
            }
        }
        Value::List { items, complete } => {
            let is_keyed = |item: Field<'_>| ITEM_KEYS.iter().any(|key| item.get(key).exists());
            let adds_unkeyed = items.is_empty();
            for theirs in other.items() {
                match items.iter().position(|ours| is_same_item(ours.into(), theirs)) {
                    Some(index) => fill(&mut items[index], theirs),
                    None if !*complete && (adds_unkeyed || is_keyed(theirs)) => items.push(theirs.to_tree()),
                    None => {}
                }
            }
        }
        Value::Null | Value::Scalar(_) => {}
    }
}

fn fill_entries<'a>(tree: &mut Tree, theirs: impl Iterator<Item = (&'a str, Field<'a>)>) {
    let Value::Map { entries, complete } = &mut tree.value else { return };
    for (key, value) in theirs {
        match entries.iter_mut().find(|(name, _)| name == key) {
            Some((_, ours)) => fill(ours, value),
            None if !*complete => entries.push((key.into(), value.to_tree())),
            None => {}
        }
    }
}

fn is_same_item(ours: Field<'_>, theirs: Field<'_>) -> bool {
    let shared = ITEM_KEYS.iter().find_map(|key| ours.get(key).text().zip(theirs.get(key).text()));
    shared.is_some_and(|(one, other)| one == other)
}
