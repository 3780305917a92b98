//! A private file that appears whole or not at all.

use super::process;
use anyhow::{Context, ensure};
use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Destination {
    pub path: PathBuf,
    pub may_replace: bool,
}

/// The content so far, in a file without a name, so that nothing is left however the process ends.
pub(super) struct Draft<'d> {
    pub file: File,
    destination: &'d Destination,
}

impl Destination {
    pub(super) fn is_archive(&self) -> bool {
        [".tar.gz", ".tgz"].iter().any(|ending| self.path.to_string_lossy().to_ascii_lowercase().ends_with(ending))
    }

    /// Fails now, before any work, if the file could not be written at the end.
    pub(super) fn draft(&self) -> anyhow::Result<Draft<'_>> {
        let shown = self.path.display();
        if let Ok(existing) = self.path.symlink_metadata() {
            ensure!(existing.is_file(), "{shown} exists and is not a regular file; choose another name");
            ensure!(self.may_replace, "{shown} already exists; choose another name, or replace it with --force");
        }
        let file = tempfile::tempfile_in(self.folder()).with_context(|| self.cannot_write())?;
        Ok(Draft { file, destination: self })
    }

    pub(super) fn cannot_write(&self) -> String {
        format!("cannot write {}", self.path.display())
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }
}

impl Draft<'_> {
    /// Gives the file its name, and returns its size.
    pub fn publish(mut self) -> anyhow::Result<u64> {
        // From here there is a named temporary file, which Ctrl-C must not leave behind.
        process::defer_interrupts();
        let Destination { path, may_replace } = self.destination;
        let mut write = || -> io::Result<u64> {
            let mut named = tempfile::NamedTempFile::new_in(self.destination.folder())?;
            self.file.rewind()?;
            let size = io::copy(&mut self.file, named.as_file_mut())?;
            named.as_file().sync_all()?;
            // The temporary path is absolute, and in a chroot or container a relative one can lead elsewhere.
            let path = std::path::absolute(path)?;
            if *may_replace { named.persist(path) } else { named.persist_noclobber(path) }?;
            Ok(size)
        };
        write().with_context(|| self.destination.cannot_write())
    }
}
