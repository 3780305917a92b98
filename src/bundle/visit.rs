//! Visits every file of an input once, in order, without unpacking anything to disk.

use super::readers::{Counted, Ration, Watched};
use super::unwrap::{HEAD, Wrapping};
use anyhow::Context;
use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;

/// Layers of archives and compression around one file.
const MAX_LAYERS: usize = 12;
const MAX_MEMBERS: usize = 2_000_000;
/// A zip is indexed at its end, so one that cannot be sought in is held in memory. A larger one is read as a stream.
const MAX_HELD_ZIP: u64 = 256 << 20;

/// One file, with its compression undone.
pub struct Member<'a> {
    /// The path inside the archive or folder (`outer.zip!inner` when nested), or a lone file's name.
    pub path: &'a str,
    /// The input is this one file.
    pub lone: bool,
    /// It was compressed by itself, as `kubelet.log.gz` is.
    pub compressed: bool,
    /// The visit reports a failure to read this, so the visitor need not.
    pub reader: &'a mut dyn Read,
}

/// A part of the input that could not be read.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub kind: FlawKind,
    pub path: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlawKind {
    /// An archive ends early or is corrupt, so any number of files may be missing.
    Truncated,
    /// One file cannot be read to its end.
    Unreadable,
    OverLimit,
}

/// Is told how many more bytes of the input were read.
pub type Progress<'a> = &'a dyn Fn(u64);

/// Visits the files of an archive, a folder, a file or `-`. Links are passed over: what they point
/// at is either visited under its own name, or outside the input.
///
/// An error of the visitor ends the visit, unless it came from the member's reader.
pub fn visit(input: &Path, visitor: impl FnMut(Member<'_>) -> io::Result<()>) -> anyhow::Result<Vec<Flaw>> {
    visit_with_progress(input, &|_| {}, visitor)
}

pub fn visit_with_progress(
    input: &Path,
    progress: Progress<'_>,
    mut visitor: impl FnMut(Member<'_>) -> io::Result<()>,
) -> anyhow::Result<Vec<Flaw>> {
    let ration = &Ration::default();
    let progress: Progress<'_> = &|count| {
        ration.earn(count);
        progress(count);
    };
    let mut walk = Walk { visitor: &mut visitor, progress, flaws: Vec::new(), members: 0, ration };
    let cannot_read = || format!("cannot read {}", input.display());
    if input == Path::new("-") {
        walk.stream(Place::input("stdin"), &mut Counted { inner: io::stdin().lock(), progress })?;
    } else if input.metadata().with_context(cannot_read)?.is_dir() {
        input.read_dir().with_context(cannot_read)?;
        walk.folder(input)?;
    } else {
        let name = input.file_name().unwrap_or(input.as_os_str()).to_string_lossy();
        walk.file(Place::input(&name), File::open(input).with_context(cannot_read)?)?;
    }
    Ok(walk.flaws)
}

#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub path: &'a str,
    is_input: bool,
    compressed: bool,
    layers: usize,
}

impl<'a> Place<'a> {
    fn input(path: &'a str) -> Self {
        Self { path, is_input: true, compressed: false, layers: 0 }
    }

    pub(super) fn inner<'b>(self, path: &'b str) -> Place<'b> {
        Place { path, is_input: false, compressed: false, layers: self.layers + 1 }
    }

    /// The path of a file in this archive, or none for what an archiver or file manager left there.
    pub(super) fn path_of(self, name: &str) -> Option<String> {
        let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        let last = parts.last()?;
        if parts.iter().any(|part| matches!(*part, "__MACOSX" | ".git"))
            || *last == ".DS_Store"
            || last.starts_with("._")
        {
            return None;
        }
        Some(if self.is_input { parts.join("/") } else { format!("{}!{}", self.path, parts.join("/")) })
    }
}

pub(super) struct Walk<'a> {
    visitor: &'a mut dyn FnMut(Member<'_>) -> io::Result<()>,
    progress: Progress<'a>,
    flaws: Vec<Flaw>,
    members: usize,
    pub ration: &'a Ration,
}

impl Walk<'_> {
    pub(super) fn flaw(&mut self, kind: FlawKind, path: &str, detail: impl ToString) {
        self.flaws.push(Flaw { kind, path: path.to_owned(), detail: detail.to_string() });
    }

    /// Counts one more member, and says whether it may be read.
    pub(super) fn admit(&mut self, place: Place<'_>) -> bool {
        self.members += 1;
        if self.members == MAX_MEMBERS + 1 {
            self.flaw(FlawKind::OverLimit, place.path, format!("files past the limit of {MAX_MEMBERS} were not read"));
        }
        self.members <= MAX_MEMBERS
    }

    fn folder(&mut self, root: &Path) -> io::Result<()> {
        let place = Place::input("");
        let relative = |path: &Path| place.path_of(&path.strip_prefix(root).unwrap_or(path).to_string_lossy());
        for entry in walkdir::WalkDir::new(root).sort_by_file_name() {
            match entry {
                Ok(entry) if !entry.file_type().is_file() => {}
                Ok(_) if !self.admit(place) => break,
                Ok(entry) => match (relative(entry.path()), File::open(entry.path())) {
                    (Some(path), Ok(file)) => self.file(place.inner(&path), file)?,
                    (Some(path), Err(error)) => self.flaw(FlawKind::Unreadable, &path, error),
                    (None, _) => {}
                },
                Err(error) => {
                    let path = error.path().and_then(relative).unwrap_or_default();
                    self.flaw(FlawKind::Truncated, &path, io::Error::from(error).kind());
                }
            }
        }
        Ok(())
    }

    fn file(&mut self, place: Place<'_>, file: File) -> io::Result<()> {
        let mut file = Counted { inner: file, progress: self.progress };
        let mut head = Vec::with_capacity(HEAD);
        // A failure to read shows again below.
        let _ = file.by_ref().take(HEAD as u64).read_to_end(&mut head);
        if Wrapping::of(&head) == Some(Wrapping::Zip) && file.rewind().is_ok() {
            return self.zip(place, BufReader::new(file));
        }
        self.stream(place, &mut head.chain(file))
    }

    pub(super) fn stream(&mut self, place: Place<'_>, reader: &mut dyn Read) -> io::Result<()> {
        let failure = Cell::new(None);
        let mut reader = Watched { inner: reader, failure: &failure };
        let mut head = Vec::with_capacity(HEAD);
        let _ = reader.by_ref().take(HEAD as u64).read_to_end(&mut head);
        let mut whole = head.as_slice().chain(reader);
        match Wrapping::of(&head) {
            Some(_) if place.layers >= MAX_LAYERS => {
                let detail =
                    format!("wrapped in more than the limit of {MAX_LAYERS} layers of archives and compression");
                self.flaw(FlawKind::OverLimit, place.path, detail);
            }
            Some(Wrapping::Compressed(compression)) => {
                let inside = Place { compressed: true, layers: place.layers + 1, ..place };
                self.stream(inside, &mut self.ration.limit(compression.decoder(whole)))?;
            }
            Some(Wrapping::Tar) => self.tar(place, &mut whole)?,
            Some(Wrapping::Zip) => {
                let mut held = Vec::new();
                let _ = whole.by_ref().take(MAX_HELD_ZIP).read_to_end(&mut held);
                if (held.len() as u64) < MAX_HELD_ZIP {
                    self.zip(place, Cursor::new(held))?;
                } else {
                    self.zip_stream(place, &mut held.chain(whole))?;
                }
            }
            None => {
                let Place { path, is_input: lone, compressed, .. } = place;
                let outcome = (self.visitor)(Member { path, lone, compressed, reader: &mut whole });
                match failure.take() {
                    Some(error) => {
                        self.flaw(FlawKind::Unreadable, path, format!("cannot be read to its end ({error})"))
                    }
                    None => outcome?,
                }
            }
        }
        Ok(())
    }
}
