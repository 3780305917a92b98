//! Reads inputs into the model.

use super::{Hint, logs, resources};
use crate::bundle;
use crate::catalog::Catalog;
use crate::cluster::{Cluster, Facts, Kind, Listing, LogSubject, ObjectRef};
use crate::syntax::{FileId, Loc, Source, Sources, parse_documents};
use std::path::PathBuf;

#[derive(Default)]
pub struct Options {
    /// Is told the bytes of input read so far, and their total when that is known.
    pub progress: Option<Box<dyn Fn(u64, Option<u64>) + Send + Sync>>,
    pub skip_logs: bool,
    /// When set, files known to hold only other kinds are passed over. Names are as in [`ObjectRef::kind`].
    pub kinds: Option<Vec<String>>,
}

/// Reads archives, folders, files and `-` as one incident.
pub fn read(inputs: &[PathBuf], catalog: &Catalog, _options: &Options) -> anyhow::Result<Cluster> {
    let (mut facts, mut sources) = (Facts::default(), Vec::new());
    for input in inputs {
        bundle::visit(input, |member| {
            let mut bytes = Vec::new();
            member.reader.read_to_end(&mut bytes)?;
            let text = encoding_rs::UTF_8.decode(&bytes).0;
            let first = Loc { file: FileId(sources.len() as u32), line: 1 };
            let hint = Hint {
                node: member.path.split('/').skip_while(|part| *part != "nodes").nth(1).unwrap_or("").into(),
                ..Hint::default()
            };
            let structured = [".yaml", ".json"].iter().any(|end| member.path.ends_with(end));
            if let Some(log) = bundle::container_log(member.path) {
                let pod = ObjectRef::new("Pod", &log.namespace, &log.pod);
                let subject = LogSubject::Container { pod, container: log.container.into(), previous: log.previous };
                facts.logs.push(logs::from_lines(subject, first.file, (1..).zip(text.lines()), catalog));
            } else if structured && let Ok(trees) = parse_documents(&text, first) {
                trees.into_iter().for_each(|tree| resources::take(tree.into(), &hint, &mut facts));
                if let Some(kind) =
                    member.path.split_once("resources/").and_then(|(_, name)| Kind::typed(name.strip_suffix(".yaml")?))
                {
                    facts.listings.push(Listing { kind: kind.name.into(), namespace: None, loc: first });
                }
            } else {
                facts.extend(super::text::read(&text, first.file, &hint, catalog));
            }
            sources.push(Source { path: member.path.into(), pieces: vec![(1, text.into())] });
            Ok(())
        })?;
    }
    let cluster = Cluster::assemble(facts, Sources::new(sources));
    anyhow::ensure!(cluster.has_evidence(), "the input holds no Kubernetes evidence");
    Ok(cluster)
}
