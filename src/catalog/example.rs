//! An input, and what a cause must make of it.

use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub name: String,
    /// Text as `inquest analyze -` reads it.
    pub input: Option<String>,
    /// In place of `input`, a bundle: each file's path, and its text.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    pub expect: Expectation,
    /// Words that the finding's texts must hold.
    #[serde(default)]
    pub mentions: Vec<String>,
    /// What the example stands for, such as `faulty` or `healthy`. It changes nothing.
    pub role: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Expectation {
    /// A finding of this cause, at least `likely`.
    Found,
    /// This cause as a finding or as one of a finding's alternatives, and not `confirmed`.
    Suspected,
    /// No finding of this cause.
    Absent,
}
