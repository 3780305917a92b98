//! Some of a long list of names. Thousands of replays each name all 5,000 nodes, and share the strings.

use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Names {
    pub all: Arc<[String]>,
    /// Indexes into `all`.
    pub chosen: Arc<[u32]>,
}

impl Names {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &String> {
        self.chosen.iter().map(|&index| &self.all[index as usize])
    }
}

impl From<Vec<String>> for Names {
    fn from(names: Vec<String>) -> Self {
        Self { chosen: (0..names.len() as u32).collect(), all: names.into() }
    }
}

impl serde::Serialize for Names {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
