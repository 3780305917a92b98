//! API objects, alone or in lists, as sightings, events and listings.

use super::{Hint, events};
use crate::cluster::{Facts, Form, Kind, ObjectRef, Sighting};
use crate::syntax::{Document, Field};

/// Takes a list, a bare array or a single object.
pub fn take(document: Document, _hint: &Hint, facts: &mut Facts) {
    let root = document.root();
    let kind = root.get("kind").str();
    let items = if root.items().next().is_some() { root } else { root.get("items") };
    if !items.exists() {
        return take_object(document.clone(), "", facts);
    }
    let kind = Kind::identify(root.get("apiVersion").str(), kind.strip_suffix("List").unwrap_or(""));
    items.items().for_each(|item| take_object(item.to_tree().into(), &kind, facts));
}

/// `implied` is the kind of an object that does not state its own.
pub(super) fn take_object(body: Document, implied: &str, facts: &mut Facts) {
    let root = body.root();
    let kind =
        root.get("kind").non_empty().map_or(implied.into(), |kind| Kind::identify(root.get("apiVersion").str(), kind));
    let metadata = root.get("metadata");
    if kind == "Event" {
        facts.events.push(events::read(root));
    } else if !kind.is_empty() && (metadata.exists() || !root.is_complete()) {
        let id = ObjectRef::new(&kind, metadata.get("namespace").str(), metadata.get("name").str());
        facts.sightings.push(Sighting { id, form: form(root, metadata), body });
    }
}

fn form(root: Field<'_>, metadata: Field<'_>) -> Form {
    let was_stored =
        ["uid", "resourceVersion", "creationTimestamp"].iter().any(|key| metadata.get(key).non_empty().is_some());
    if !was_stored && !says_something(root.get("status")) {
        Form::Manifest
    } else if root.is_complete() {
        Form::Whole
    } else {
        Form::Partial
    }
}

/// `--dry-run=client` prints a status of zeros and empty maps.
fn says_something(field: Field<'_>) -> bool {
    !matches!(field.str(), "" | "0")
        || field.items().any(says_something)
        || field.entries().any(|(_, value)| says_something(value))
}
