//! Masks secrets, by structure and by pattern.
//!
//! Masking replaces spans of the text and nothing else, so lines keep their numbers and files stay parseable.

mod address;
mod assignment;
mod audit;
mod block;
mod command;
mod json;
mod names;
mod outline;
mod pseudonym;
mod quoted;
mod scan;
mod shapes;
mod span;
mod values;

pub use names::is_secret_name;
pub use pseudonym::{Identities, Mapping, Pseudonyms};
use regex::Regex;
use span::Quoting;
use std::borrow::Cow;

/// What stands in a secret's place.
pub const MASK: &str = "[REDACTED]";

#[derive(Clone, Debug, Default)]
pub struct Redactor {
    site_patterns: Vec<Regex>,
}

impl Redactor {
    /// Also masks what these patterns match: the first group where there is one, else the whole match.
    pub fn with_patterns(site_patterns: Vec<Regex>) -> Self {
        Self { site_patterns }
    }

    /// Masks a lone value or message.
    pub fn mask_text<'t>(&self, text: &'t str) -> Cow<'t, str> {
        self.mask(text, Quoting::Never)
    }

    /// Masks neighbouring lines of a file, and returns one line for each.
    pub fn mask_lines(&self, lines: &[&str]) -> Vec<String> {
        let text = lines.join("\n");
        let masked = self.mask_text(&text);
        let mut parts = masked.split('\n');
        lines.iter().map(|line| parts.by_ref().take(line.split('\n').count()).collect::<Vec<_>>().join("\n")).collect()
    }

    /// Masks a file, or a run of whole objects or log lines from one. YAML and JSON stay parseable.
    pub fn mask_file<'t>(&self, text: &'t str) -> Cow<'t, str> {
        self.mask(text, Quoting::AsNeeded)
    }

    fn mask<'t>(&self, text: &'t str, quoting: Quoting) -> Cow<'t, str> {
        span::apply(text, scan::find_secrets(text, &self.site_patterns, 0), quoting)
    }
}
