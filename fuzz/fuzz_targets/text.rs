#![no_main]

use inquest::catalog::Catalog;
use inquest::cluster::Cluster;
use inquest::ingest::{Hint, text};
use inquest::syntax::{FileId, Sources};
use std::sync::LazyLock;

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::built_in);

libfuzzer_sys::fuzz_target!(|pasted: &str| {
    Cluster::assemble(text::read(pasted, FileId(0), &Hint::default(), &CATALOG), Sources::default());
});
