//! Masks secrets, by structure and by pattern.

mod names;

pub use names::is_secret_name;
use std::borrow::Cow;

/// What stands in a secret's place.
pub const MASK: &str = "[REDACTED]";

#[derive(Clone, Debug, Default)]
pub struct Redactor {}

impl Redactor {
    /// Masks a lone value or message.
    pub fn mask_text<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let is_secret = |at: &usize| text[..*at].rsplit(' ').next().is_some_and(is_secret_name);
        match text.match_indices('=').map(|(at, _)| at).find(is_secret) {
            Some(at) => format!("{}={MASK}", &text[..at]).into(),
            None => text.into(),
        }
    }

    /// Masks neighbouring lines of a file, and returns one line for each.
    pub fn mask_lines(&self, lines: &[&str]) -> Vec<String> {
        lines.iter().map(|line| self.mask_text(line).into_owned()).collect()
    }
}
