//! Readers that count bytes, remember a failure, or insist on a size.

use super::Progress;
use std::cell::Cell;
use std::io::{self, Read, Seek};

pub(super) struct Counted<'a, R> {
    pub inner: R,
    pub progress: Progress<'a>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.inner.read(out).inspect(|&count| (self.progress)(count as u64))
    }
}

impl<R: Seek> Seek for Counted<'_, R> {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}

/// Keeps its first failure, and repeats it.
pub(super) struct Watched<'a, R> {
    pub inner: R,
    pub failure: &'a Cell<Option<String>>,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let outcome = self.failure.take().map_or_else(|| self.inner.read(out), |text| Err(io::Error::other(text)));
        outcome.inspect_err(|error| {
            self.failure.set((error.kind() != io::ErrorKind::Interrupted).then(|| error.to_string()))
        })
    }
}

/// Fails when it ends before its stated size.
pub(super) struct Exact<R> {
    pub inner: R,
    pub left: u64,
}

impl<R: Read> Read for Exact<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(out)?;
        if count == 0 && self.left > 0 && !out.is_empty() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.left = self.left.saturating_sub(count as u64);
        Ok(count)
    }
}
