//! Files as facts about a cluster.

mod about;
mod documents;
mod events;
mod feed;
mod heap;
pub mod logs;
mod read;
mod reading;
pub mod resources;
mod route;
mod settle;
mod sniff;
pub mod text;
mod window;

pub use read::{Options, read};
pub use window::decoded;

/// What a bundle's layout knows about a file before reading it. Empty where it knows nothing.
#[derive(Clone, Debug, Default)]
pub struct Hint {
    /// The command that the file is the output of, as if it stood at a prompt: `kubectl get pods -A`, `df -i`.
    pub command: String,
    /// The node on which the file was made.
    pub node: String,
}
