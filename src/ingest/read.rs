//! Reads inputs into the model: one thread unpacks, and the others read the files as they arrive.

use super::feed::{Feed, Scratch};
use super::logs::Sought;
use super::reading::Reading;
use super::window::Window;
use super::{heap, route, settle, sniff};
use crate::bundle::{self, Flaw, FlawKind, Member, Role};
use crate::catalog::Catalog;
use crate::cluster::{Cluster, Facts, Kind, ProblemKind};
use crate::syntax::{FileId, Sources};
use anyhow::bail;
use itertools::Itertools;
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

const FILES_AHEAD: usize = 64;
/// The text of objects and terminal output that is kept, over all inputs.
const MAX_HELD: u64 = 8 << 30;
/// What the model spends on an object besides its text.
const HELD_PER_PIECE: u64 = 256;

const WHAT_IS_READ: &str = "inquest reads support bundles (its own, troubleshoot.sh, must-gather, cluster-info dump, Longhorn, \
    Harvester, Rancher, EKS and sosreport), the output of kubectl get, describe and logs, and node logs";

/// Is told the bytes of input read so far, and their total when that is known.
pub type Progress = Box<dyn Fn(u64, Option<u64>) + Send + Sync>;

#[derive(Default)]
pub struct Options {
    pub progress: Option<Progress>,
    pub skip_logs: bool,
    /// When set, files known to hold only other kinds are passed over. Names are as in [`Kind::name`].
    pub kinds: Option<Vec<String>>,
}

impl Options {
    fn skips(&self, role: &Role) -> bool {
        match role {
            Role::ContainerLog(_) | Role::NodeLog { .. } => self.skip_logs,
            Role::Objects { resource, .. } => {
                let both = self.kinds.as_ref().zip(Kind::typed(resource));
                both.is_some_and(|(wanted, kind)| !wanted.iter().any(|name| name == kind.name))
            }
            _ => false,
        }
    }
}

pub(super) struct Context<'a> {
    pub catalog: &'a Catalog,
    pub options: &'a Options,
    /// A caller that is itself in rayon's pool may be holding its last thread.
    pub may_use_pool: bool,
    held: AtomicU64,
}

impl Context<'_> {
    /// Counts text that stays in memory.
    pub fn hold(&self, bytes: usize) -> Result<(), String> {
        match self.held.fetch_add(bytes as u64 + HELD_PER_PIECE, Ordering::Relaxed) {
            ..MAX_HELD => Ok(()),
            _ => Err(format!("the rest was not read: objects and text pass the limit of {} GiB", MAX_HELD >> 30)),
        }
    }
}

struct Job {
    reading: Reading,
    feed: Feed,
    lone: bool,
}

/// What is known of an input once it has been unpacked.
#[derive(Default)]
pub(super) struct Input {
    pub name: String,
    /// How many files were numbered, through this input.
    end: usize,
    pub flaws: Vec<Flaw>,
    has_text: bool,
    has_binary: bool,
    /// The options left something out.
    has_skipped: bool,
}

/// Reads archives, folders, files and `-` as one incident.
pub fn read(paths: &[PathBuf], catalog: &Catalog, options: &Options) -> anyhow::Result<Cluster> {
    let context =
        Context { catalog, options, may_use_pool: rayon::current_thread_index().is_none(), held: AtomicU64::new(0) };
    let (jobs, queue) = sync_channel(FILES_AHEAD);
    let queue = Mutex::new(queue);
    // These threads wait for their bytes, which one of rayon's pool must never do.
    let (inputs, mut readings) = std::thread::scope(|scope| {
        let workers = (0..rayon::current_num_threads()).map(|_| scope.spawn(|| work(&queue, &context))).collect_vec();
        let inputs = unpack_all(paths, &context, jobs);
        let joined =
            workers.into_iter().map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        (inputs, joined.flatten().collect_vec())
    });
    let inputs = inputs?;
    readings.sort_unstable_by_key(|reading| reading.file);
    let mut start = 0;
    for input in &inputs {
        settle::within_input(input, &mut readings[std::mem::replace(&mut start, input.end)..input.end]);
    }
    settle::across_inputs(&mut readings);
    for reading in &mut readings {
        reading.sought.take().into_iter().for_each(|sought| sought.record(reading));
    }
    for flaw in inputs.iter().flat_map(|input| &input.flaws) {
        readings.push(flawed(FileId(readings.len() as u32), flaw));
    }
    let mut facts = Facts::default();
    let sources = readings.into_iter().map(|reading| (facts.extend(reading.facts), reading.source).1).collect();
    let cluster = Cluster::assemble(facts, Sources::new(sources));
    if !cluster.has_evidence() && !inputs.iter().any(|input| input.has_skipped) {
        bail!(no_evidence(&inputs, &cluster));
    }
    Ok(cluster)
}

fn unpack_all(paths: &[PathBuf], context: &Context<'_>, jobs: SyncSender<Job>) -> anyhow::Result<Vec<Input>> {
    let options = context.options;
    let total = options.progress.as_ref().and_then(|_| paths.iter().map(|path| size(path)).sum());
    let done = Cell::new(0);
    let progress = |count| {
        done.set(done.get() + count);
        options.progress.iter().for_each(|tell| tell(done.get().min(total.unwrap_or(u64::MAX)), total));
    };
    let mut inputs: Vec<Input> = Vec::new();
    let mut scratch = Scratch::default();
    for path in paths {
        let name = if path == Path::new("-") { "standard input".into() } else { path.display().to_string() };
        let mut input = Input { name, end: inputs.last().map_or(0, |input| input.end), ..Input::default() };
        input.flaws = bundle::visit_with_progress(path, &progress, |member| {
            unpack(member, &mut input, context, &jobs, &mut scratch);
            Ok(())
        })?;
        match input.flaws.first() {
            _ if input.has_text || input.has_skipped => inputs.push(input),
            Some(flaw) => bail!("cannot read {}: {}", input.name, flaw.detail),
            None if input.has_binary => {
                bail!("{} holds no text, and no archive of a known kind. {WHAT_IS_READ}", input.name)
            }
            None => bail!("{} is empty", input.name),
        }
    }
    Ok(inputs)
}

fn size(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok()?;
    let files = || walkdir::WalkDir::new(path).into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
    if metadata.is_dir() {
        Some(files().filter(|file| file.is_file()).map(|file| file.len()).sum())
    } else {
        metadata.is_file().then_some(metadata.len())
    }
}

fn unpack(member: Member<'_>, input: &mut Input, context: &Context<'_>, jobs: &SyncSender<Job>, scratch: &mut Scratch) {
    let placement = bundle::place(member.path);
    let is_skipped = context.options.skips(&placement.role);
    let is_useless = placement.role == Role::Useless && context.catalog.for_file(member.path).is_none();
    let mut nothing = std::io::empty();
    let (feed, remainder) = Feed::open(if is_skipped || is_useless { &mut nothing } else { member.reader }, scratch);
    // A machine that lost power leaves runs of zeros in its logs.
    let is_log = matches!(placement.role, Role::ContainerLog(_) | Role::NodeLog { .. });
    if !is_log && sniff::is_binary(feed.start()) {
        input.has_binary = true;
        return;
    }
    input.has_skipped |= is_skipped;
    input.has_text |= is_useless || remainder.is_some() || !feed.start().trim_ascii().is_empty();
    if is_skipped {
        return;
    }
    let reading = Reading::new(FileId(input.end as u32), member.path.into(), placement);
    input.end += 1;
    if jobs.send(Job { reading, feed, lone: member.lone }).is_ok()
        && let Some(remainder) = remainder
    {
        remainder.send(member.reader);
    }
}

fn work(queue: &Mutex<Receiver<Job>>, context: &Context<'_>) -> Vec<Reading> {
    let next = || queue.lock().ok()?.recv().ok();
    let read = |Job { mut reading, feed, lone }| {
        heap::expect(feed.start().len());
        let (file, matcher) = (reading.file, context.catalog.for_file(&reading.source.path));
        let mut read = |window: &mut Window<'_>| read_file(window, lone, context, &mut reading);
        match matcher {
            Some(matcher) => reading.sought = Some(Sought::in_file(feed, file, &matcher, read)),
            None => read(&mut Window::of_feed(feed, file)),
        }
        reading
    };
    std::iter::from_fn(next).map(read).collect()
}

fn read_file(window: &mut Window<'_>, lone: bool, context: &Context<'_>, reading: &mut Reading) {
    if reading.placement.role == Role::Useless {
        return;
    }
    let read = std::panic::AssertUnwindSafe(|| route::read(window, lone, context, reading));
    if std::panic::catch_unwind(read).is_err() {
        *reading = reading.blank();
        reading.problem(ProblemKind::Damaged, None, "not read, because of a bug in inquest");
    }
    reading.notes.is_cut_short = window.is_cut_short;
}

fn flawed(file: FileId, flaw: &Flaw) -> Reading {
    let mut reading = Reading::new(file, flaw.path.clone(), bundle::place(""));
    let kind = match flaw.kind {
        FlawKind::Truncated => ProblemKind::Truncated,
        FlawKind::Unreadable => ProblemKind::Damaged,
        FlawKind::OverLimit => ProblemKind::OverLimit,
    };
    reading.problem(kind, None, &flaw.detail);
    reading
}

fn no_evidence(inputs: &[Input], cluster: &Cluster) -> String {
    let names = inputs.iter().map(|input| &input.name).join(", ");
    let cause = match cluster.problems.iter().min_by_key(|problem| problem.kind) {
        Some(problem) => {
            let line = problem.line.map(|line| format!(":{line}")).unwrap_or_default();
            format!(" ({}{line}: {})", problem.file.map_or("", |file| cluster.sources.path(file)), problem.detail)
        }
        None if cluster.objects().is_empty() => String::new(),
        None => ", only manifests, which do not show what happened".into(),
    };
    format!("found no Kubernetes evidence in {names}{cause}. {WHAT_IS_READ}")
}
