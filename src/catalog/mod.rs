//! Causes, their texts and their signatures, from `analyzers/` and from vendors' rules.

mod cause;
mod condition;
mod example;
mod expression;
pub mod keywords;
mod matcher;
mod nearest;
mod rules;

pub use cause::{Cause, Confidence, Scope, Severity, Signature, Stage, Step, Text};
pub use condition::{Condition, Match, PodChoice, Selection};
pub use example::{Example, Expectation};
pub use expression::Expression;
pub use matcher::{Hit, Matcher, Pattern};
pub use nearest::nearest;
pub use rules::{Placeholders, RULE_WEIGHT, Rule, RuleFile};

use std::sync::{Arc, OnceLock};

// The build script lists each cause as its id and its YAML, and all signatures as JSON with their
// keywords, so that a run parses only the causes that it reports.
include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

#[derive(Debug)]
pub struct Catalog {
    causes: Vec<Entry>,
    patterns: Vec<Arc<Pattern>>,
    matchers: [OnceLock<Matcher>; 4],
    rules: Vec<Rule>,
    /// The signatures of [`Scope::File`].
    of_files: Vec<(globset::GlobMatcher, Arc<Pattern>)>,
}

#[derive(Debug)]
struct Entry {
    id: String,
    yaml: &'static str,
    cause: OnceLock<Cause>,
}

impl Entry {
    fn cause(&self) -> &Cause {
        self.cause.get_or_init(|| serde_yaml::from_str(self.yaml).expect("a test reads every built-in cause"))
    }
}

impl Catalog {
    pub fn built_in() -> Self {
        let causes = CAUSES.iter().map(|&(id, yaml)| Entry { id: id.into(), yaml, cause: OnceLock::new() }).collect();
        let signatures: Vec<(String, Signature, Vec<String>)> =
            serde_json::from_str(SIGNATURES).expect("a test reads every built-in signature");
        let patterns = signatures
            .into_iter()
            .map(|(cause, signature, keywords)| {
                Arc::new(Pattern { cause, signature, keywords, regex: OnceLock::new() })
            })
            .collect();
        Self { causes, patterns, matchers: Default::default(), rules: Vec::new(), of_files: Vec::new() }
    }

    pub fn cause(&self, id: &str) -> Option<&Cause> {
        self.causes.iter().find(|entry| entry.id == id).map(Entry::cause).or_else(|| self.rule(id))
    }

    /// A vendor's cause.
    pub fn rule(&self, id: &str) -> Option<&Cause> {
        self.rules.iter().map(|rule| &rule.cause).find(|cause| cause.id == id)
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.causes.iter().map(Entry::cause).chain(self.rules.iter().map(|rule| &rule.cause))
    }

    /// For events and status messages.
    pub fn for_events(&self) -> &Matcher {
        self.matcher(0, &[Scope::Event])
    }

    pub fn for_container_logs(&self) -> &Matcher {
        self.matcher(1, &[Scope::Log])
    }

    pub fn for_node_logs(&self) -> &Matcher {
        self.matcher(2, &[Scope::Event, Scope::Node])
    }

    /// For pasted lines, which may come from anywhere.
    pub fn for_pastes(&self) -> &Matcher {
        self.matcher(3, &[Scope::Event, Scope::Log, Scope::Node])
    }

    /// For a file that some rule names by its path.
    pub fn for_file(&self, path: &str) -> Option<Matcher> {
        let fitting = self.of_files.iter().filter(|(glob, _)| glob.is_match(path) || glob.is_match(unpacked(path)));
        let patterns: Vec<_> = fitting.map(|(_, pattern)| pattern.clone()).collect();
        (!patterns.is_empty()).then(|| Matcher::new(&patterns, &[Scope::File]))
    }

    fn matcher(&self, slot: usize, scopes: &[Scope]) -> &Matcher {
        self.matchers[slot].get_or_init(|| Matcher::new(&self.patterns, scopes))
    }
}

/// A path as it would be with all archives and compression undone.
fn unpacked(path: &str) -> String {
    [".gz", ".xz", ".zst"].iter().find_map(|suffix| path.strip_suffix(suffix)).unwrap_or(path).replace('!', "/")
}
