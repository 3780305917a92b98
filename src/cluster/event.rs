//! An event, from either API, a describe block or a table.

use super::ObjectRef;
use crate::syntax::{Loc, When};
use compact_str::CompactString;

/// Text fields are empty where the input does not show them.
#[derive(Clone, Debug, Default)]
pub struct Event {
    /// The name is empty when only the kind is known, and the kind too when nothing is.
    pub object: ObjectRef,
    pub object_uid: CompactString,
    /// The event's own UID, which is the same in both APIs.
    pub uid: CompactString,
    /// From the field path.
    pub container: CompactString,
    pub warning: bool,
    pub reason: CompactString,
    /// Unwrapped, and without describe's field path prefix.
    pub message: String,
    pub source: CompactString,
    pub host: CompactString,
    pub count: u32,
    pub first: Option<When>,
    pub last: Option<When>,
    /// The line on which the message starts.
    pub loc: Loc,
}
