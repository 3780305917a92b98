//! A line of describe text with the lines under it.

use crate::syntax::Loc;
use crate::syntax::text::words::key_and_value;
use crate::syntax::text::{Line, sections};

#[derive(Debug, Default)]
pub struct Entry<'a> {
    pub loc: Loc,
    /// Empty for a line without one, and for a container whose name was not shown.
    pub key: &'a str,
    pub value: &'a str,
    /// The whole line, trimmed.
    pub text: &'a str,
    pub indent: usize,
    pub children: Vec<Entry<'a>>,
    /// Its start and end were shown, and nothing was left out between them.
    pub is_whole: bool,
}

impl<'a> Entry<'a> {
    pub fn child(&self, key: &str) -> Option<&Entry<'a>> {
        self.children.iter().find(|child| child.key == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.child(key).is_some()
    }

    /// The value under a key, or `""`.
    pub fn value_of(&self, key: &str) -> &'a str {
        self.child(key).map_or("", |child| child.value)
    }

    /// The value and each line under it, without `<none>`.
    pub fn lines(&self) -> impl Iterator<Item = (Loc, &'a str)> {
        let below = self.children.iter().map(|child| (child.loc, child.text));
        std::iter::once((self.loc, self.value)).chain(below).filter(|(_, text)| !matches!(*text, "" | "<none>"))
    }

    /// Every entry below this one, in the order of the text.
    pub fn descendants(&self) -> Vec<&Entry<'a>> {
        self.children.iter().flat_map(|child| std::iter::once(child).chain(child.descendants())).collect()
    }

    pub(super) fn of(line: &'a Line<'_>) -> Self {
        let text = line.body();
        let (key, value) =
            sections::heading(text).map(|key| (key, "")).or_else(|| key_and_value(text)).unwrap_or(("", ""));
        Self { loc: line.loc, key, value, text, indent: line.indent(), children: Vec::new(), is_whole: true }
    }
}
