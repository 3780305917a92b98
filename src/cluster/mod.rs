//! The model: objects, where each came from, what was collected, and Kubernetes' own semantics.

pub mod address;
mod assemble;
pub mod binder;
mod clock;
mod event;
mod facts;
mod health;
mod host;
mod kinds;
mod log;
mod merge;
mod model;
pub mod node;
mod object;
pub mod owners;
mod pod;
mod pods;
pub mod policy;
pub mod quantity;
mod reference;
pub mod scheduler;
mod selector;

pub use clock::Clock;
pub use event::Event;
pub use facts::{Facts, Form, Listing, Problem, ProblemKind, Sighting};
pub use host::{Certificate, Denial, DiskUse, Export, FileEntry, FolderSize, Host, Mount, PathError, Unit};
pub use kinds::{KINDS, Kind};
pub use log::{Log, LogHit, LogLine, LogSubject};
pub use model::{Cluster, Lookup};
pub use node::{Node, Taint, Toleration};
pub use object::Object;
pub use pod::{Container, Pod, is_within};
pub use pods::Pods;
pub use reference::ObjectRef;
pub use selector::{Labels, Operator, Requirement, Selector};
