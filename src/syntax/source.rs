//! The lines of the input that a report may quote.

use std::sync::Arc;

/// A file's position in the input, so that locations sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub u32);

/// A line, counted from 1 in the file as the user has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Loc {
    pub file: FileId,
    pub line: u32,
}

impl Loc {
    /// Where a text that starts here ends.
    pub fn after(self, text: &str) -> Self {
        Self { line: self.line.saturating_add(memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32), ..self }
    }
}

/// One input file. Only the pieces that were kept can be quoted: of a log, its hits and its tail.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub path: String,
    /// Runs of whole lines, each with the number of its first, in ascending order.
    pub pieces: Vec<(u32, Arc<str>)>,
}

#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<Source>,
}

impl Sources {
    pub fn new(files: Vec<Source>) -> Self {
        Self { files }
    }

    pub fn path(&self, file: FileId) -> &str {
        self.files.get(file.0 as usize).map_or("", |source| &source.path)
    }

    pub fn iter(&self) -> impl Iterator<Item = (FileId, &Source)> {
        (0..).map(FileId).zip(&self.files)
    }

    pub fn line(&self, loc: Loc) -> Option<&str> {
        self.lines_from(loc).next()
    }

    /// The line at `loc` and those that follow it in the same piece.
    pub fn lines_from(&self, loc: Loc) -> impl Iterator<Item = &str> {
        let rest = self.files.get(loc.file.0 as usize).and_then(|source| {
            let after = source.pieces.partition_point(|(first, _)| *first <= loc.line);
            let (first, text) = source.pieces.get(after.checked_sub(1)?)?;
            match (loc.line - first).checked_sub(1) {
                None => Some(&text[..]),
                Some(skipped) => Some(&text[memchr::memchr_iter(b'\n', text.as_bytes()).nth(skipped as usize)? + 1..]),
            }
        });
        rest.unwrap_or("").lines()
    }
}
