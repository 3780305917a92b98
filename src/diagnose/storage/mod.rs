//! Claims that do not bind, volumes in the wrong place, and mounts that fail.

mod binding;
pub mod claim;
pub mod deleted;
mod driver;
pub mod file_error;
pub mod filesystem;
pub mod kubelet_path;
pub mod longhorn;
pub mod mount;
pub mod placement;
pub mod selinux;
mod stale;
mod subpath;
mod volume;
