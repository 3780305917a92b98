//! Where a report goes, and in which format.

use crate::report::{Format, Language};
use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

/// Text is wrapped at this many columns, or at the terminal's width if that is less.
const WIDTH: usize = 100;

#[derive(Debug, clap::Args)]
pub struct OutputArgs {
    /// The format to print, and that of a file whose name does not say [default: text]
    #[arg(long)]
    pub format: Option<Format>,
    /// Write a report to FILE in the format of its extension (repeatable). `-o json` means `--format json`
    #[arg(short, long = "output", value_name = "FILE")]
    outputs: Vec<PathBuf>,
    /// The language of the report. Ids, names, commands and quoted lines stay as they are
    #[arg(long = "lang", value_name = "LANG", default_value = "en")]
    pub language: Language,
}

#[derive(Debug)]
pub struct Target {
    /// `None` is standard output.
    pub file: Option<PathBuf>,
    /// `None` when neither a flag nor the file's name says.
    pub format: Option<Format>,
}

impl OutputArgs {
    /// The files, and then standard output. Checked before any work, and never one of `inputs`.
    pub fn targets(&self, inputs: &[PathBuf]) -> Result<Vec<Target>> {
        let (mut asked, mut targets) = (self.format, Vec::new());
        for path in self.outputs.iter().filter(|path| path.as_os_str() != "-") {
            match path.to_str().and_then(Format::named) {
                Some(format) if asked.is_some_and(|asked| asked != format) => bail!("only one format can be printed"),
                Some(format) => asked = Some(format),
                None => {
                    check_writable(path, inputs)?;
                    targets.push(Target { file: Some(path.clone()), format: Format::of_file(path) });
                }
            }
        }
        targets.iter_mut().for_each(|target| target.format = target.format.or(asked));
        let printed = asked.filter(|_| !targets.iter().any(|target| target.format == asked));
        targets.push(Target { file: None, format: printed });
        Ok(targets)
    }
}

fn check_writable(path: &Path, inputs: &[PathBuf]) -> Result<()> {
    let name = path.display();
    ensure!(!path.is_dir(), "{name} is a folder; name a file, such as {}", path.join("report.html").display());
    ensure!(!inputs.iter().any(|input| is_read_from(input, path)), "{name} is an input, and would be overwritten");
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "cannot write {name}: its folder does not exist");
    Ok(())
}

/// Whether `path` is the input under any name, or a file in its folder. HTML is never read.
fn is_read_from(input: &Path, path: &Path) -> bool {
    // Opening a pipe to compare it would block, or take what it holds.
    let handle = |file: &Path| file.is_file().then(|| Handle::from_path(file).ok()).flatten();
    let Some(output) = handle(path) else { return false };
    let source = if input.as_os_str() == "-" { Handle::stdin().ok() } else { handle(input) };
    let is_inside = |folder: PathBuf| path.canonicalize().is_ok_and(|real| real.starts_with(folder));
    source == Some(output) || (Format::of_file(path) != Some(Format::Html) && input.canonicalize().is_ok_and(is_inside))
}

impl Target {
    /// The format of a file, which must be known.
    pub fn file_format(&self, path: &Path) -> Result<Format> {
        self.format.with_context(|| {
            format!("{} names no format: end it in .html, .md, .json or .txt, or add --format", path.display())
        })
    }

    pub fn width(&self) -> usize {
        if self.file.is_none() { printed_width() } else { WIDTH }
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let Some(path) = &self.file else { return print(text) };
        let plain = if text.contains('\x1b') { &anstream::adapter::strip_str(text).to_string() } else { text };
        std::fs::write(path, plain).with_context(|| format!("cannot write {}", path.display()))?;
        let _ = writeln!(std::io::stderr(), "Wrote {}", path.display());
        Ok(())
    }
}

pub fn printed_width() -> usize {
    if std::io::stdout().is_terminal() { textwrap::termwidth().min(WIDTH) } else { WIDTH }
}

/// Prints with colour only where it is wanted. A reader that has seen enough and left is no error.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}
