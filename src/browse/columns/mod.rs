//! The columns that kubectl prints after NAME, for each kind.

mod custom;
mod network;
mod nodes;
mod pods;
mod storage;
mod workloads;

use super::table::{self, NONE, UNKNOWN};
use crate::cluster::{Cluster, Form, Object};
use crate::syntax::Field;
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub object: &'a Object,
    pub cluster: &'a Cluster,
}

type Cell = Box<dyn Fn(Row<'_>) -> String + Sync>;

pub struct Column {
    pub heading: String,
    is_wide: bool,
    cell: Cell,
}

impl Column {
    /// What kubectl itself printed goes first.
    pub fn cell(&self, row: Row<'_>) -> String {
        let printed = (row.object.form != Form::Whole).then(|| row.at("columns").get(&self.heading));
        match printed {
            Some(cell) if !cell.is_unknown() => cell.text().unwrap_or(NONE).into(),
            _ if row.object.form == Form::Row => UNKNOWN.into(),
            _ => (self.cell)(row),
        }
    }

    fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }
}

/// `sample` is one of the objects, which tells the columns of a kind that is not known.
pub fn of(cluster: &Cluster, kind: &str, sample: &Object, is_wide: bool) -> Vec<Column> {
    let families = [pods::columns, nodes::columns, workloads::columns, network::columns, storage::columns, others];
    let known = families.iter().find_map(|family| family(kind));
    let mut columns = known.unwrap_or_else(|| custom::columns(cluster, sample));
    columns.retain(|column| is_wide || !column.is_wide);
    columns
}

pub fn labels() -> Column {
    column("LABELS", |row| pairs(row.at("metadata.labels")))
}

fn others(kind: &str) -> Option<Vec<Column>> {
    let keys = |row: Row<'_>| match row.object.annotation("inquest/key-count").text() {
        Some(count) => count.into(),
        None if row.at("data").is_unknown() => UNKNOWN.into(),
        None => row.at("data").entries().chain(row.at("binaryData").entries()).count().to_string(),
    };
    Some(match kind {
        "Namespace" => vec![text("STATUS", "status.phase"), age()],
        "ConfigMap" => vec![column("DATA", keys), age()],
        "Secret" => vec![text("TYPE", "type"), column("DATA", keys), age()],
        "Lease" => vec![text_or("HOLDER", "spec.holderIdentity", ""), age()],
        _ => return None,
    })
}

impl<'a> Row<'a> {
    fn at(self, path: &str) -> Field<'a> {
        self.object.at(path)
    }

    fn age(self, field: Field<'_>) -> String {
        table::age(&self.cluster.clock, field.when())
    }

    pub fn name(self) -> String {
        let is_default = self.object.id.kind == "StorageClass"
            && self.object.annotation("storageclass.kubernetes.io/is-default-class").is_true();
        format!("{}{}", self.object.name(), if is_default { " (default)" } else { "" })
    }
}

fn column(heading: &str, cell: impl Fn(Row<'_>) -> String + Sync + 'static) -> Column {
    Column { heading: heading.into(), is_wide: false, cell: Box::new(cell) }
}

fn age() -> Column {
    column("AGE", |row| row.age(row.at("metadata.creationTimestamp")))
}

fn text(heading: &str, path: &'static str) -> Column {
    text_or(heading, path, NONE)
}

fn text_or(heading: &str, path: &'static str, absent: &'static str) -> Column {
    column(heading, move |row| value_or(row.at(path), absent))
}

fn count(heading: &str, path: &'static str) -> Column {
    text_or(heading, path, "0")
}

fn value_or(field: Field<'_>, absent: &str) -> String {
    joined(field, field.non_empty(), absent)
}

/// The `parts` that were taken from a field, or what it means that there are none.
fn joined(field: Field<'_>, parts: impl IntoIterator<Item = impl std::fmt::Display>, absent: &str) -> String {
    match parts.into_iter().join(",") {
        text if !text.is_empty() => text,
        _ if field.is_unknown() => UNKNOWN.into(),
        _ => absent.into(),
    }
}

fn each(list: Field<'_>, key: &str, absent: &str) -> String {
    joined(list, list.items().filter_map(|item| item.get(key).text()), absent)
}

fn pairs(map: Field<'_>) -> String {
    joined(map, map.entries().sorted_by_key(|(key, _)| *key).map(|(key, value)| format!("{key}={}", value.str())), NONE)
}

fn selector(field: Field<'_>) -> String {
    joined(field, crate::cluster::Selector::of(field).0.iter().sorted_by_key(|requirement| requirement.key), NONE)
}
