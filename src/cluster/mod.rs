//! The model: objects, where each came from, what was collected, and Kubernetes' own semantics.

mod assemble;
mod clock;
mod event;
mod facts;
mod health;
mod host;
mod kinds;
mod log;
mod merge;
mod model;
mod object;
pub mod quantity;
mod reference;
mod selector;

pub use clock::Clock;
pub use event::Event;
pub use facts::{Facts, Form, Listing, Problem, ProblemKind, Sighting};
pub use host::{Certificate, Denial, DiskUse, Export, FileEntry, FolderSize, Host, Mount, PathError, Unit};
pub use kinds::{KINDS, Kind};
pub use log::{Log, LogHit, LogLine, LogSubject};
pub use model::{Cluster, Lookup};
pub use object::Object;
pub use reference::ObjectRef;
pub use selector::{Labels, Operator, Requirement, Selector};
