//! The cause catalogue as pages to read.

use crate::catalog::Catalog;

pub fn unknown_cause(id: &str, catalog: &Catalog) -> anyhow::Error {
    let likeness = |known: &str| {
        let name = known.split_once('/').map_or(known, |(_, name)| name);
        strsim::normalized_levenshtein(id, known).max(strsim::normalized_levenshtein(id, name))
    };
    let ids = catalog.causes().map(|cause| (likeness(&cause.id), &cause.id));
    match ids.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(likeness, _)| *likeness > 0.5) {
        Some((_, nearest)) => anyhow::anyhow!("no cause has the id \"{id}\"; did you mean \"{nearest}\"?"),
        None => anyhow::anyhow!("no cause has the id \"{id}\"; `inquest explain` lists them"),
    }
}
