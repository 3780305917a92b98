//! Archives, folders and streams as named files, and what each bundle format keeps where.

mod archives;
mod layout;
mod readers;
mod unwrap;
mod visit;

pub use layout::{About, ContainerLog, Layout, Placement, Role, container_log, place};
pub use visit::{Flaw, FlawKind, Member, Progress, visit, visit_with_progress};
