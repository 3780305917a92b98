//! One row's cells, by the names of their columns.

use crate::cluster::node::ZONE_KEYS;
use crate::ingest::text::build::{self, Build};
use crate::ingest::text::command::Command;
use crate::syntax::text::table::{Header, Row};
use crate::syntax::{Loc, Tree};

pub struct Cells<'a> {
    pub header: &'a Header,
    pub row: &'a Row<'a>,
    pub loc: Loc,
}

impl<'a> Cells<'a> {
    /// The cells that are known. A blank one is `""`.
    pub fn pairs(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.header.names().zip(&self.row.cells).filter_map(|(name, cell)| Some((name, (*cell)?)))
    }

    pub fn get(&self, column: &str) -> Option<&'a str> {
        self.pairs().find(|(name, _)| *name == column).map(|(_, cell)| cell)
    }

    pub fn copy(&self, to: &mut Tree, fields: &[(&str, &str)]) {
        for (column, path) in fields {
            self.set(column, to, path, build::scalar);
        }
    }

    pub fn set(&self, column: &str, to: &mut Tree, path: &str, read: impl FnOnce(Loc, &str) -> Tree) {
        if let Some(cell) = self.get(column) {
            to.set(path, read(self.loc, cell));
        }
    }

    /// The columns that `-o custom-columns` and `-L` added.
    pub fn read_chosen_columns(&self, command: &Command, to: &mut Tree) {
        let chosen = command.output.strip_prefix("custom-columns=").unwrap_or("").split(',');
        for (column, path) in chosen.filter_map(|pair| pair.split_once(':')) {
            let path = path.trim_matches(['.', '{', '}']);
            match self.get(column) {
                Some(cell) if path == "spec.taints" => to.set(path, self.taints(cell)),
                Some(cell) if !path.contains(['[', '\\']) && !cell.contains('[') => to.put(path, self.loc, cell),
                _ => {}
            }
        }
        // Two labels can give columns of one name, so they go by position: kubectl puts them last.
        let is_zoned_node = self.get("ZONE").is_some() && self.get("ROLES").is_some();
        let labels =
            command.flag("-L --label-columns").unwrap_or(if is_zoned_node { ZONE_KEYS[0] } else { "" }).rsplit(',');
        let columns: Vec<_> = self.header.names().zip(&self.row.cells).filter(|(name, _)| *name != "LABELS").collect();
        for (label, (column, cell)) in labels.zip(columns.into_iter().rev()) {
            let is_its = label.rsplit('/').next().is_some_and(|name| name.eq_ignore_ascii_case(column));
            if let Some(value) = cell.filter(|_| is_its) {
                *to.entry("metadata", self.loc).entry("labels", self.loc).entry(label, self.loc) =
                    build::scalar(self.loc, value);
            }
        }
    }

    /// `[map[effect:NoSchedule key:dedicated value:gpu]]`, as Go prints a list of maps.
    fn taints(&self, cell: &str) -> Tree {
        let taints = cell.split("map[").skip(1).map(|fields| {
            let pairs: Vec<_> =
                fields.trim_end_matches([']', ' ']).split(' ').filter_map(|pair| pair.split_once(':')).collect();
            build::record(self.loc, &pairs).completed(true)
        });
        build::list(self.loc, taints, true)
    }
}
