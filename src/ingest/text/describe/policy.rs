//! Quotas, limits, budgets, namespaces, configuration and access.

use super::common::{self, copy, each_line, section};
use crate::ingest::text::build::{self, Build};
use crate::syntax::Tree;
use crate::syntax::text::outline::{Entry, LIMITS, QUOTA};
use crate::syntax::text::words::{first_word, is_elision, is_rule};

pub fn read_quota(top: &Entry<'_>, quota: &mut Tree) {
    for (path, column) in [("status.used", 1), ("status.hard", 2), ("spec.hard", 2)] {
        section(top, QUOTA, quota, path, |table| {
            let rows = common::rows(table, "").filter(|(_, words)| words.len() == 3);
            build::map(table.loc, rows.map(|(row, words)| (row.loc, words[0], words[column])), table.is_whole)
        });
    }
}

pub fn read_limits(top: &Entry<'_>, range: &mut Tree) {
    const COLUMNS: [&str; 5] = ["min", "max", "defaultRequest", "default", "maxLimitRequestRatio"];
    section(top, LIMITS, range, "spec.limits", |table| {
        let rows: Vec<_> = common::rows(table, "").filter(|(_, words)| words.len() > 2).collect();
        let limits = rows.chunk_by(|(_, one), (_, other)| one[0] == other[0]).map(|rows| {
            let mut limit = build::record(rows[0].0.loc, &[("type", rows[0].1[0])]);
            for (row, words) in rows {
                for (column, value) in COLUMNS.iter().zip(&words[2..]).filter(|(_, value)| **value != "-") {
                    *limit.entry(column, row.loc).entry(words[1], row.loc) = Tree::scalar(row.loc, *value);
                }
            }
            limit
        });
        build::list(table.loc, limits, table.is_whole)
    });
}

pub fn read_budget(top: &Entry<'_>, budget: &mut Tree) {
    copy(top, budget, &[("Min available", "spec.minAvailable"), ("Max unavailable", "spec.maxUnavailable")]);
    section(top, "Selector", budget, "spec.selector", |entry| build::selector(entry.loc, entry.value));
    if let Some(status) = top.child("Status") {
        copy(
            status,
            budget,
            &[
                ("Allowed disruptions", "status.disruptionsAllowed"),
                ("Current", "status.currentHealthy"),
                ("Desired", "status.desiredHealthy"),
                ("Total", "status.expectedPods"),
            ],
        );
    }
}

pub fn read_namespace(top: &Entry<'_>, namespace: &mut Tree) {
    copy(top, namespace, &[("Status", "status.phase")]);
}

/// A Secret's values are never shown, so each is there but unknown.
pub fn read_data(top: &Entry<'_>, object: &mut Tree) {
    copy(top, object, &[("Type", "type")]);
    for (key, path) in [("Data", "data"), ("BinaryData", "binaryData")] {
        section(top, key, object, path, |data| {
            let lines = &data.children;
            let is_sized = top.has("Type") || key == "BinaryData";
            let is_key = |&at: &usize| {
                !lines[at].key.is_empty()
                    && (is_sized
                        || lines.get(at + 1).is_some_and(|next| is_rule(next.text) && lines[at].value.is_empty()))
            };
            let starts: Vec<usize> = (0..lines.len()).filter(is_key).collect();
            let ends = starts.iter().skip(1).copied().chain([lines.len()]);
            let entries = starts.iter().zip(ends).map(|(&start, end)| {
                let value = if is_sized {
                    Tree::partial(lines[start].loc)
                } else {
                    file_content(&lines[start], lines.get(start + 2..end).unwrap_or(&[]))
                };
                (lines[start].key.into(), value)
            });
            Tree::map(
                data.loc,
                entries.collect(),
                data.is_whole && !lines.iter().any(|line| is_sized && is_elision(line.text)),
            )
        });
    }
}

fn file_content(key: &Entry<'_>, lines: &[Entry<'_>]) -> Tree {
    let indented = lines.iter().map(|line| format!("{:1$}{2}", "", line.indent.saturating_sub(key.indent), line.text));
    Tree::scalar(key.loc, indented.collect::<Vec<_>>().join("\n"))
}

pub fn read_account(top: &Entry<'_>, account: &mut Tree) {
    for (key, path) in [("Image pull secrets", "imagePullSecrets"), ("Mountable secrets", "secrets")] {
        section(top, key, account, path, |entry| {
            each_line(entry, |loc, text| Some(build::record(loc, &[("name", first_word(text).0)])))
        });
    }
}

pub fn read_binding(top: &Entry<'_>, binding: &mut Tree) {
    section(top, "Role", binding, "roleRef", super::generic::nested);
    section(top, "Subjects", binding, "subjects", |table| {
        let subjects = common::rows(table, "Kind").map(|(row, words)| {
            let fields: Vec<_> = ["kind", "name", "namespace"].into_iter().zip(words).collect();
            build::record(row.loc, &fields).completed(true)
        });
        build::list(table.loc, subjects, table.is_whole)
    });
}
