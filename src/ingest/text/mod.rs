//! Terminal text as facts: describe blocks, tables, events, node evidence and pasted documents.

use super::Hint;
use crate::catalog::Catalog;
use crate::cluster::Facts;
use crate::syntax::FileId;

/// Reads one file of terminal text, as a collector saved it or as a person pasted it.
pub fn read(_text: &str, _file: FileId, _hint: &Hint, _catalog: &Catalog) -> Facts {
    Facts::default()
}
