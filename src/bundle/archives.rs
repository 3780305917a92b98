//! The files of tar and zip archives.

use super::FlawKind;
use super::readers::{Checked, Exact};
use super::visit::{Place, Walk};
use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read, Seek};

/// The library holds a tar entry's names and attributes in memory.
const MAX_BETWEEN_FILES: u64 = 64 << 20;

impl Walk<'_> {
    fn truncated(&mut self, place: Place<'_>, error: io::Error) {
        self.flaw(FlawKind::Truncated, place.path, format!("the archive is cut short or corrupt ({error})"));
    }

    pub(super) fn tar(&mut self, place: Place<'_>, reader: &mut dyn Read) -> io::Result<()> {
        let left = Cell::new(MAX_BETWEEN_FILES);
        let mut archive = tar::Archive::new(Checked(reader, |count| {
            let refusal = || format!("a header passes the limit of {} MiB", MAX_BETWEEN_FILES >> 20);
            left.get().checked_sub(count).map(|rest| left.set(rest)).ok_or_else(refusal)
        }));
        // Archives that were joined with `cat` go on after the first one's end mark.
        archive.set_ignore_zeros(true);
        for entry in archive.entries()? {
            let mut entry = match entry {
                Ok(entry) if self.admit(place) => entry,
                Ok(_) => break,
                Err(error) => {
                    self.truncated(place, error);
                    break;
                }
            };
            let (kind, size) = (entry.header().entry_type(), entry.size());
            left.set(size.saturating_add(MAX_BETWEEN_FILES));
            let Some(path) = place.path_of(&String::from_utf8_lossy(&entry.path_bytes())) else { continue };
            let mut file = Exact { left: size, inner: &mut entry };
            if kind.is_gnu_sparse() {
                self.stream(place.inner(&path), &mut self.ration.limit(file))?;
            } else if kind.is_file() || kind.is_contiguous() {
                self.stream(place.inner(&path), &mut file)?;
            }
        }
        Ok(())
    }

    pub(super) fn zip(&mut self, place: Place<'_>, mut reader: impl Read + Seek) -> io::Result<()> {
        // An index that does not start with the file is that of a zip inside one that was cut short.
        let Some(mut archive) = zip::ZipArchive::new(&mut reader).ok().filter(|archive| archive.offset() == 0) else {
            return reader.rewind().and_then(|()| self.zip_stream(place, &mut reader));
        };
        if archive.has_overlapping_files().unwrap_or(false) {
            self.flaw(FlawKind::OverLimit, place.path, "its files share their data, as in a zip bomb");
            return Ok(());
        }
        for index in 0..archive.len() {
            let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default();
            let Some(path) = zipped_path(place, &name).filter(|_| self.admit(place)) else { continue };
            match archive.by_index(index) {
                Ok(file) if file.is_symlink() => {}
                Ok(file) => self.stream(place.inner(&path), &mut self.ration.limit(file))?,
                Err(error) => self.flaw(FlawKind::Unreadable, &path, error),
            }
        }
        Ok(())
    }

    /// Reads a zip from its start, for when its index is lost or out of reach. The library cannot do
    /// that where sizes follow the data, as Go and macOS write them.
    pub(super) fn zip_stream(&mut self, place: Place<'_>, reader: &mut dyn Read) -> io::Result<()> {
        let mut reader = BufReader::new(reader);
        while self.admit(place) {
            let header = match LocalHeader::next(&mut reader) {
                Ok(Some(header)) => header,
                Ok(None) => break,
                Err(error) => {
                    self.truncated(place, error);
                    break;
                }
            };
            let path = zipped_path(place, &header.name);
            let mut file: Box<dyn Read> = match (header.is_deflated, header.stored_size) {
                (true, _) => Box::new(self.ration.limit(flate2::bufread::DeflateDecoder::new(&mut reader))),
                (_, Some(size)) => Box::new(Exact { left: size, inner: reader.by_ref().take(size) }),
                _ => {
                    path.iter().for_each(|path| {
                        self.flaw(FlawKind::Unreadable, path, "cannot be read without the zip's index")
                    });
                    continue;
                }
            };
            if let Some(path) = path {
                self.stream(place.inner(&path), &mut file)?;
            }
            // A failure shows again at the next header.
            let _ = io::copy(&mut file, &mut io::sink());
        }
        Ok(())
    }
}

fn zipped_path(place: Place<'_>, name: &str) -> Option<String> {
    place.path_of(name).filter(|_| !name.ends_with(['/', '\\']))
}

/// What stands before each file of a zip.
struct LocalHeader {
    name: String,
    is_deflated: bool,
    /// Of a file that is not compressed, when its size is given here.
    stored_size: Option<u64>,
}

impl LocalHeader {
    /// None at the index, which follows the last file.
    fn next(reader: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut mark = [0; 4];
        while mark != *b"PK\x03\x04" {
            mark.rotate_left(1);
            reader.read_exact(&mut mark[3..])?;
            if mark == *b"PK\x01\x02" {
                return Ok(None);
            }
        }
        let mut fields = [0; 26];
        reader.read_exact(&mut fields)?;
        let number = |at: usize, length: usize| {
            fields[at..at + length].iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte))
        };
        let (flags, method, size, name_length) = (number(2, 2), number(4, 2), number(14, 4), number(22, 2));
        let mut name_and_extras = vec![0; name_length + number(24, 2)];
        reader.read_exact(&mut name_and_extras)?;
        let (is_encrypted, size_follows) = (flags & 1 != 0, flags & 8 != 0 || size == u32::MAX as usize);
        Ok(Some(Self {
            name: String::from_utf8_lossy(&name_and_extras[..name_length]).into_owned(),
            is_deflated: method == 8 && !is_encrypted,
            stored_size: (method == 0 && !is_encrypted && !size_follows).then_some(size as u64),
        }))
    }
}
