//! Archives, folders and streams as named files, and what each bundle format keeps where.

mod log_path;
mod unwrap;
mod visit;

pub use log_path::{ContainerLog, container_log};
pub use visit::{Flaw, FlawKind, Member, Progress, visit, visit_with_progress};
