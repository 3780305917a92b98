//! `inquest analyze`.

use crate::catalog::Catalog;
use crate::report::{Language, Narrator, Scope};
use crate::{diagnose, ingest};
use anyhow::Result;
use std::path::PathBuf;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Archives, folders or files of one incident; `-` reads standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The format of the report
    #[arg(long, value_parser = ["json"])]
    format: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let catalog = Catalog::built_in();
    let cluster = ingest::read(&args.inputs, &catalog, &ingest::Options::default())?;
    let diagnosis = diagnose::diagnose(&cluster, &catalog);
    let report = Narrator::new(&cluster, &catalog, Language::En).report(&diagnosis, &Scope::default());
    Ok(serde_json::to_writer_pretty(std::io::BufWriter::new(std::io::stdout()), &report)?)
}
