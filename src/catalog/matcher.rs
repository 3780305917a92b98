//! Matches text against many signatures at once, compiling only those that come close.

use super::{Scope, Signature};
use aho_corasick::AhoCorasick;
use regex::{Regex, RegexBuilder};
use std::sync::{Arc, OnceLock};

/// A signature with the cause that it belongs to.
#[derive(Debug)]
pub struct Pattern {
    pub cause: String,
    pub signature: Signature,
    /// One of these stands in every match. Empty when none could be derived.
    pub(super) keywords: Vec<String>,
    pub(super) regex: OnceLock<Option<Regex>>,
}

/// One signature's match in one text.
#[derive(Clone, Debug)]
pub struct Hit {
    pub pattern: Arc<Pattern>,
    pub captures: Vec<(String, String)>,
    /// The text that matched.
    pub matched: String,
}

impl Hit {
    pub fn cause(&self) -> &str {
        &self.pattern.cause
    }

    pub fn name(&self) -> &str {
        &self.pattern.signature.name
    }

    pub fn get(&self, group: &str) -> Option<&str> {
        self.captures.iter().find(|(name, _)| name == group).map(|(_, value)| value.as_str())
    }
}

#[derive(Debug)]
pub struct Matcher {
    patterns: Vec<Arc<Pattern>>,
    keywords: AhoCorasick,
    /// For each keyword, the index of its pattern.
    owners: Vec<usize>,
    always: Vec<usize>,
}

impl Matcher {
    pub(super) fn new(all: &[Arc<Pattern>], scopes: &[Scope]) -> Self {
        let patterns: Vec<_> = all.iter().filter(|p| scopes.contains(&p.signature.scope)).cloned().collect();
        let (owners, words): (Vec<usize>, Vec<&str>) = patterns
            .iter()
            .enumerate()
            .flat_map(|(index, p)| p.keywords.iter().map(move |word| (index, unescapable(word))))
            .unzip();
        let keywords = AhoCorasick::builder().ascii_case_insensitive(true).build(words).expect("keywords are few");
        let always = (0..patterns.len()).filter(|&index| patterns[index].keywords.is_empty()).collect();
        Self { patterns, keywords, owners, always }
    }

    /// Every signature that matches, the heaviest first.
    pub fn hits(&self, text: &str) -> Vec<Hit> {
        let mut close: Vec<usize> =
            self.keywords.find_overlapping_iter(text).map(|found| self.owners[found.pattern()]).collect();
        close.extend(&self.always);
        close.sort_unstable();
        close.dedup();
        let mut hits: Vec<Hit> = close.into_iter().filter_map(|index| capture(&self.patterns[index], text)).collect();
        hits.sort_by_key(|hit| -hit.pattern.signature.weight);
        hits
    }

    /// The offset of the first place in a block of lines that may hold a hit.
    pub fn first_candidate(&self, block: &[u8]) -> Option<usize> {
        if !self.always.is_empty() {
            return (!block.is_empty()).then_some(0);
        }
        self.keywords.find(block).map(|found| found.start())
    }
}

/// Logs are scanned as they stand, where a quoted message has these characters escaped.
fn unescapable(keyword: &str) -> &str {
    keyword.split(['"', '<', '>', '&']).max_by_key(|part| part.len()).unwrap_or(keyword)
}

fn capture(pattern: &Arc<Pattern>, text: &str) -> Option<Hit> {
    let compile = || RegexBuilder::new(&pattern.signature.regex).case_insensitive(true).build().ok();
    let regex = pattern.regex.get_or_init(compile).as_ref()?;
    let found = regex.captures(text)?;
    // `host__2` lets another branch of the pattern fill `host`, since group names must differ.
    let captures = regex
        .capture_names()
        .flatten()
        .filter_map(|name| Some((name.split("__").next()?.to_owned(), found.name(name)?.as_str().to_owned())))
        .filter(|(_, value)| !value.is_empty())
        .collect();
    Some(Hit { pattern: pattern.clone(), captures, matched: found[0].to_owned() })
}
