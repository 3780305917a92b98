//! Mount tables, `df` and NFS exports.

use super::Hosts;
use crate::cluster::{DiskUse, Export, Host, Mount};
use crate::ingest::text::command::Command;
use crate::syntax::text::Line;
use crate::syntax::text::words::{first_word, is_number, offset};

/// A row of `mountinfo`, `/proc/mounts`, `mount` or `findmnt`.
pub fn read_mount(host: &mut Host, line: &Line<'_>) -> Option<()> {
    let text = line.body();
    let are_options = |word: &str| matches!(word.split(',').next(), Some("rw" | "ro"));
    if !text.contains(" r") && !text.contains(" (r") {
        return None;
    }
    let words: Vec<&str> = text.split_ascii_whitespace().take(16).collect();
    let (source, point, fs_type, options, super_options, root) = match words[..] {
        [id, parent, _, root, point, options, ..] if is_number(id) && is_number(parent) && are_options(options) => {
            let after = &words[words.iter().position(|word| *word == "-")? + 1..];
            (*after.get(1)?, point, after[0], options, after.get(2).copied().unwrap_or(""), root)
        }
        [source, point, fs_type, options, _, _] if point.starts_with('/') && are_options(options) => {
            (source, point, fs_type, options, "", "")
        }
        [source, "on", ..] => {
            let (point, rest) =
                text.split_once(" on ")?.1.rsplit_once(" type ").filter(|(point, _)| point.starts_with('/'))?;
            let (fs_type, options) = first_word(rest);
            (source, point, fs_type, first_word(options).0.strip_prefix('(')?.trim_end_matches(')'), "", "")
        }
        [.., point, source, fs_type, options] if are_options(options) && options.contains(',') => {
            let (source, root) =
                source.strip_suffix(']').and_then(|source| source.split_once('[')).unwrap_or((source, ""));
            (source, &point[point.find('/')?..], fs_type, options, "", root)
        }
        _ => return None,
    };
    host.mounts.push(Mount {
        source: unescaped(source),
        point: unescaped(point),
        fs_type: fs_type.into(),
        options: options.into(),
        super_options: super_options.into(),
        root: unescaped(root),
        loc: line.loc,
    });
    Some(())
}

/// The kernel writes a space as `\040`.
fn unescaped(text: &str) -> String {
    let mut parts = text.split('\\');
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        match part.get(..3).and_then(|digits| u8::from_str_radix(digits, 8).ok()) {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(part[3..].chars())),
            None => plain.extend(['\\'].into_iter().chain(part.chars())),
        }
    }
    plain
}

/// The header is in the machine's language, but a row is always three sizes, a percentage and a path.
pub fn read_disk(hosts: &mut Hosts, command: &Command, line: &Line<'_>) -> Option<()> {
    let text = line.body();
    let (before, after) = text.split_once('%')?;
    let words: Vec<&str> = before.split_ascii_whitespace().collect();
    if text.starts_with("Filesystem ") || (command.program == "df" && !after.contains('/')) {
        hosts.counts_inodes = Some(text.to_lowercase().contains("inode") || text.contains("IUse"));
        return Some(());
    }
    let point = Some(after.trim_ascii_start()).filter(|point| point.starts_with('/'))?;
    let [device @ .., size, used, free, percent] = &words[..] else { return None };
    if device.len() > 2 || ![size, used, free].iter().all(|amount| amount.starts_with(|c: char| c.is_ascii_digit())) {
        return None;
    }
    let asks_for_inodes = command.program == "df"
        && command
            .arguments
            .iter()
            .any(|word| word == "--inodes" || !word.starts_with("--") && word.starts_with('-') && word.contains('i'));
    hosts.current.disks.push(DiskUse {
        device: device.first().copied().unwrap_or("").into(),
        point: first_word(point).0.into(),
        percent: percent.parse().ok()?,
        inodes: hosts.counts_inodes.unwrap_or(asks_for_inodes),
        loc: line.loc,
    });
    Some(())
}

/// `/srv/k8s 10.0.0.0/16(rw,sync)`. `exportfs` puts the clients of a long path on the next line.
pub fn read_export(host: &mut Host, command: &Command, line: &Line<'_>) -> Option<()> {
    let text = line.body();
    let has_options = |clients: &str| {
        let options = first_word(clients).0.split_once('(').and_then(|(_, options)| options.strip_suffix(')'));
        options.is_some_and(|options| options.split(',').any(|option| matches!(option, "rw" | "ro" | "sync" | "async")))
    };
    let is_listing = matches!(command.program.as_str(), "exportfs" | "showmount");
    let (path, clients) = first_word(text);
    if path.starts_with('/') && (has_options(clients) || (is_listing && !clients.contains(' '))) {
        let path = text[..offset(text, path) + path.len()].into();
        host.exports.push(Export { path, clients: clients.into(), loc: line.loc });
    } else {
        let export = host.exports.last_mut().filter(|export| export.clients.is_empty() && has_options(text))?;
        (export.clients, export.loc) = (text.into(), line.loc);
    }
    Some(())
}
