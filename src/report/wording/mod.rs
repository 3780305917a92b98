//! Sentences and commands from texts with placeholders, in the reader's language.

mod command;
mod language;
mod placeholder;
mod translation;

pub use command::command;
pub use language::{Language, paragraph};
pub use placeholder::{Piece, Value, Values, pieces};
pub use translation::Words;
