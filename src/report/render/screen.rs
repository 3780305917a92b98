//! Styled, wrapped lines for a terminal.

use crate::catalog::Severity;
use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use std::fmt::Write;
use textwrap::core::{Word, display_width};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const COMMAND: Style = AnsiColor::Cyan.on_default();
pub const ALARM: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

pub fn severity_style(severity: Severity) -> Style {
    match severity {
        Severity::Critical => ALARM,
        Severity::Warning => CAUTION,
        Severity::Info => AnsiColor::Blue.on_default().bold(),
    }
}

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub struct Screen {
    pub text: String,
    pub width: usize,
}

impl Screen {
    pub fn new(width: usize) -> Self {
        Self { text: String::new(), width }
    }

    /// One line, never wrapped, so that a command can be copied whole.
    pub fn line(&mut self, text: &str) {
        self.text.push_str(text);
        self.text.push('\n');
    }

    /// Ends a block with one empty line.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Wrapped text that hangs from a lead, which may be styled already.
    pub fn hang(&mut self, lead: &str, style: Style, text: &str) {
        let indent = display_width(lead);
        for (index, line) in wrap(text, self.width.saturating_sub(indent).max(20)).iter().enumerate() {
            let lead = if index == 0 { lead } else { &" ".repeat(indent) };
            let _ = writeln!(self.text, "{lead}{style}{line}{style:#}");
        }
    }

    pub fn command(&mut self, indent: usize, command: &str) {
        for line in command.lines() {
            self.line(&format!("{:indent$}{}", "", styled(COMMAND, line)));
        }
    }

    pub fn finish(self) -> String {
        self.text.trim_end().to_owned() + "\n"
    }
}

/// Pads to a number of columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

/// Breaks at spaces, and between the characters of Japanese, which has none. Names and paths stay whole.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let separator = textwrap::WordSeparator::Custom(|line| Box::new(words(line)));
    let options = textwrap::Options::new(width)
        .word_separator(separator)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .break_words(false);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

fn words(line: &str) -> impl Iterator<Item = Word<'_>> {
    let is_japanese = |c: char| matches!(c, '\u{3001}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '（' | '）');
    let may_break = move |before: char, after: char| {
        let is_bound = "、。）」ーっゃゅょッャュョァィェォ),.:".contains(after) || "（「(".contains(before);
        after != ' ' && (before == ' ' || (!is_bound && (is_japanese(before) || is_japanese(after))))
    };
    let pairs = line.char_indices().tuple_windows();
    let breaks =
        pairs.filter(move |((_, before), (_, after))| may_break(*before, *after)).map(|(_, (offset, _))| offset);
    [0].into_iter().chain(breaks).chain([line.len()]).tuple_windows().map(|(start, end)| Word::from(&line[start..end]))
}
