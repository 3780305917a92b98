//! What `ls`, `find` and `du` say about files.

use super::Hosts;
use crate::cluster::{FileEntry, FolderSize, Host, PathError};
use crate::ingest::text::command::Command;
use crate::syntax::text::Line;
use crate::syntax::text::words::{first_word, is_among, is_number, key_and_value};

pub fn read_entry(hosts: &mut Hosts, command: &Command, line: &Line<'_>) -> Option<()> {
    let text = line.body();
    let is_ls = is_among(&command.program, "ls ll");
    if let Some(folder) = text.strip_suffix(':').filter(|folder| is_ls && folder.starts_with('/')) {
        hosts.folder = Some(folder.into());
        return Some(());
    }
    let (first, rest) = first_word(text);
    if (first == "total" && is_ls) || first.ends_with("?????????") {
        return Some(());
    }
    let mut entry = if first.len() == 1 { found_entry(first, rest)? } else { listed_entry(first, rest)? };
    let operand = command.arguments.iter().rfind(|word| is_ls && word.starts_with('/'));
    if let Some(folder) = hosts.folder.as_ref().or(operand).filter(|_| !entry.path.starts_with('/')) {
        entry.path = match entry.path.as_str() {
            "." => folder.trim_end_matches('/').into(),
            name => format!("{}/{name}", folder.trim_end_matches('/')),
        };
    }
    if !entry.path.ends_with("..") {
        hosts.current.files.push(FileEntry { loc: line.loc, ..entry });
    }
    Some(())
}

fn is_label(word: &&str) -> bool {
    word.contains("_u:") && word.contains("_r:")
}

/// `d 750 0:0 [label] /path`, as the node collector lists the kubelet's folders.
fn found_entry(kind: &str, rest: &str) -> Option<FileEntry> {
    let (mode, rest) = first_word(rest);
    let (owners, rest) = first_word(rest);
    let (owner, group) = owners.split_once(':')?;
    let (label, path) = if rest.starts_with('/') { ("", rest) } else { first_word(rest) };
    let mode = u32::from_str_radix(mode, 8).ok().filter(|_| path.starts_with('/'))?;
    let selinux_label = Some(label).filter(is_label).unwrap_or("").into();
    Some(FileEntry {
        path: path.into(),
        directory: kind == "d",
        mode,
        owner: owner.into(),
        group: group.into(),
        selinux_label,
        ..FileEntry::default()
    })
}

/// A row of `ls -l`. Its date is in the machine's language, so only the ends of the row are read.
fn listed_entry(permissions: &str, rest: &str) -> Option<FileEntry> {
    let (kind, bits) = permissions.trim_end_matches(['.', '+', '@']).as_bytes().split_first()?;
    if bits.len() != 9
        || !b"-dlcbps".contains(kind)
        || !bits.iter().all(|bit| b"rwxsStT-".contains(bit))
        || rest.starts_with('-')
    {
        return None;
    }
    let words: Vec<&str> = rest.split(" -> ").next()?.split_ascii_whitespace().collect();
    let [owner, group, .., name] = words[usize::from(is_number(words.first()?))..] else { return None };
    Some(FileEntry {
        path: if name == "/" { name } else { name.trim_end_matches(['/', '*']) }.into(),
        directory: *kind == b'd',
        mode: bits.iter().fold(0, |mode, bit| mode << 1 | u32::from(!b"-ST".contains(bit))),
        owner: owner.into(),
        group: group.into(),
        selinux_label: words.iter().copied().find(is_label).unwrap_or("").into(),
        ..FileEntry::default()
    })
}

/// A bare number is a size only under `du`, where it counts KiB.
pub fn read_size(host: &mut Host, command: &Command, line: &Line<'_>) -> Option<()> {
    let (size, path) = first_word(line.body());
    let is_du = command.program == "du" || command.text.contains(" du ");
    if !size.starts_with(|c: char| c.is_ascii_digit())
        || path.is_empty()
        || path.contains(' ')
        || !(is_du || path.starts_with('/'))
    {
        return None;
    }
    let digits = size.trim_end_matches(['K', 'M', 'G', 'T']);
    let power = match &size[digits.len()..] {
        "" if command.has_flag("-m -sm -xm") => 2,
        "" => is_du.then_some(1)?,
        unit => "KMGT".find(unit)? as i32 + 1,
    };
    let bytes = digits.replace(',', ".").parse::<f64>().ok()? * 1024_f64.powi(power);
    host.sizes.push(FolderSize { path: path.into(), bytes: bytes as u64, loc: line.loc });
    Some(())
}

/// `ls: cannot access '/x': Stale file handle`, or `df: /x: Transport endpoint is not connected`.
pub fn read_error(host: &mut Host, line: &Line<'_>) -> Option<()> {
    let (_, rest) = key_and_value(line.body()).filter(|(program, _)| is_among(program, "df ls stat find du"))?;
    let (subject, error) = rest.rsplit_once(": ")?;
    let path = subject[subject.find('/')?..].split(['\'', '"']).next()?;
    host.path_errors.push(PathError { path: path.into(), error: error.into(), loc: line.loc });
    Some(())
}
