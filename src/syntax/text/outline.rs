//! One block of `kubectl describe`, or any piece of one, as a tree of keys and lines.

use super::sections::{self, Content, Section};
pub use super::sections::{LIMITS, QUOTA, is_condition};
use super::words::{is_among, is_capitalised, is_elision, is_lower_name, is_prose, is_rule, key_and_value};
use super::{Line, event_row, prompt, table::Header};
use crate::syntax::Loc;

const DEEPEST: usize = 40;
const MOST_TOP_KEYS: usize = 2000;

#[derive(Debug, Default)]
pub struct Entry<'a> {
    pub loc: Loc,
    /// Empty for a line without one, and for a container whose name was not shown.
    pub key: &'a str,
    pub value: &'a str,
    /// The whole line, trimmed.
    pub text: &'a str,
    pub indent: usize,
    pub children: Vec<Entry<'a>>,
    /// Its start and end were shown, and nothing was left out between them.
    pub is_whole: bool,
}

impl<'a> Entry<'a> {
    pub fn child(&self, key: &str) -> Option<&Entry<'a>> {
        self.children.iter().find(|child| child.key == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.child(key).is_some()
    }

    /// The value under a key, or `""`.
    pub fn value_of(&self, key: &str) -> &'a str {
        self.child(key).map_or("", |child| child.value)
    }

    /// The value and each line under it, without `<none>`.
    pub fn lines(&self) -> impl Iterator<Item = (Loc, &'a str)> {
        let below = self.children.iter().map(|child| (child.loc, child.text));
        std::iter::once((self.loc, self.value)).chain(below).filter(|(_, text)| !matches!(*text, "" | "<none>"))
    }

    /// Every entry below this one, in the order of the text.
    pub fn descendants(&self) -> Vec<&Entry<'a>> {
        self.children.iter().flat_map(|child| std::iter::once(child).chain(child.descendants())).collect()
    }

    fn of(line: &'a Line<'_>) -> Self {
        let text = line.body();
        let (key, value) =
            sections::heading(text).map(|key| (key, "")).or_else(|| key_and_value(text)).unwrap_or(("", ""));
        Self { loc: line.loc, key, value, text, indent: line.indent(), children: Vec::new(), is_whole: true }
    }
}

pub struct Block<'a> {
    pub top: Entry<'a>,
    /// How many lines it covers. Its events are not among them.
    pub length: usize,
    /// The indexes of lines inside it that are no part of it.
    pub strays: Vec<usize>,
}

struct Frame<'a> {
    entry: Entry<'a>,
    section: Section,
    /// How far its lines are indented. If at all, one that is not has left it.
    step: usize,
}

struct Outliner<'a, 'b> {
    lines: &'a [Line<'b>],
    open: Vec<Frame<'a>>,
    is_filtered: bool,
}

/// Reads the block that starts at the first line. After `grep`, `is_filtered` says that any line may be missing.
pub fn read<'a>(lines: &'a [Line<'_>], is_filtered: bool) -> Option<Block<'a>> {
    let first = Entry::of(lines.first()?);
    if !sections::is_known(first.key)
        && !is_among(first.key, "Data")
        && first.key != QUOTA
        && first.key != LIMITS
        && implied_parents(&first, lines).is_empty()
    {
        return None;
    }
    let top = Entry {
        loc: first.loc,
        indent: first.indent,
        is_whole: first.key == "Name" && !is_filtered,
        ..Entry::default()
    };
    let mut outliner =
        Outliner { lines, open: vec![Frame { entry: top, section: Section::Top, step: 0 }], is_filtered };
    let mut strays = Vec::new();
    let length = outliner.read_lines(&mut strays);
    let follower = Line::next_with_text(lines, length).map(|next| lines[next].body());
    // Only what describe prints next shows that the last section was not cut short.
    if !outliner.is_at_last_section()
        && !follower.is_some_and(|text| text.starts_with("Events:") || text.starts_with("Name:"))
    {
        outliner.mark_elided();
    }
    outliner.close_to(0);
    let top = outliner.open.pop()?.entry;
    (!top.children.is_empty()).then_some(Block { top, length, strays })
}

impl<'a> Outliner<'a, '_> {
    fn read_lines(&mut self, strays: &mut Vec<usize>) -> usize {
        let mut length = 0;
        while let Some(at) = Line::next_with_text(self.lines, length) {
            let entry = Entry::of(&self.lines[at]);
            let follows_gap = at > length;
            if entry.text.starts_with(['W', 'N']) && event_row::parse(entry.text).is_some() {
                break;
            }
            length = if self.innermost().section != Section::Lines(Content::Data)
                && is_elision(entry.text)
                && !self.is_inside_text(&entry)
            {
                self.mark_elided();
                at + 1
            } else if let Some(depth) = self.parent_of(&entry, at, follows_gap) {
                self.add(depth, entry, at)
            } else if self.open_implied(&entry, at) {
                self.add(self.open.len() - 1, entry, at)
            } else if let Some(end) = self.end_of_interruption(at, follows_gap) {
                self.take_interruption(at..end, strays);
                end
            } else {
                break;
            };
        }
        length
    }

    fn innermost(&self) -> &Frame<'a> {
        &self.open[self.open.len() - 1]
    }

    /// Some kinds are described without events, and end with these.
    fn is_at_last_section(&self) -> bool {
        let top = &self.open[0].entry;
        let last = self.open.get(1).map(|frame| &frame.entry).or(top.children.last()).map_or("", |entry| entry.key);
        matches!(last, QUOTA | LIMITS | "Subjects" | "PolicyRule" | "No LimitRange resource.")
            || (last == "Data" && top.has("Type"))
            || (last == "Spec" && top.has("Created on"))
    }

    fn is_inside_text(&self, entry: &Entry<'_>) -> bool {
        self.innermost().section == Section::Lines(Content::Text) && entry.text.starts_with(['-', '#', '<', '(', '['])
    }

    fn mark_elided(&mut self) {
        self.open.iter_mut().for_each(|frame| frame.entry.is_whole = false);
    }

    fn close_to(&mut self, depth: usize) {
        while self.open.len() > depth + 1 {
            let Some(closed) = self.open.pop() else { return };
            if let Some(parent) = self.open.last_mut() {
                parent.entry.children.push(closed.entry);
            }
        }
    }

    /// Adds the line at `at`, and returns the index of the next to read.
    fn add(&mut self, depth: usize, mut entry: Entry<'a>, at: usize) -> usize {
        self.close_to(depth);
        let parent = &mut self.open[depth];
        if depth > 0 {
            parent.step = parent.step.max(entry.indent.saturating_sub(parent.entry.indent));
        }
        entry.is_whole = !self.is_filtered;
        let section = if depth < DEEPEST { parent.section.opens(entry.key, entry.value) } else { Section::Leaf };
        let mut next = at + 1;
        if parent.section == Section::State && entry.key == "Message" {
            // A termination message is a piece of the log, printed at the left margin.
            let ahead = self.lines[next..]
                .iter()
                .take(200)
                .take_while(|line| !line.is_fence && !line.body().starts_with("Last State:"));
            let length = ahead.into_iter().position(|line| line.body().starts_with("Exit Code:"));
            let length = length.filter(|_| parent.entry.value == "Terminated").unwrap_or(0);
            entry.children.extend(self.lines[next..next + length].iter().map(Entry::of));
            next += length;
        }
        if section == Section::Leaf {
            parent.entry.children.push(entry);
        } else {
            self.open.push(Frame { entry, section, step: 0 });
        }
        next
    }

    fn parent_of(&self, entry: &Entry<'_>, at: usize, follows_gap: bool) -> Option<usize> {
        (0..self.open.len()).rev().find(|&depth| self.accepts(depth, entry, at, follows_gap))
    }

    fn accepts(&self, depth: usize, entry: &Entry<'_>, at: usize, follows_gap: bool) -> bool {
        let frame = &self.open[depth];
        let is_deeper = entry.indent > frame.entry.indent;
        if frame.section == Section::Lines(Content::Data) {
            return is_data(&frame.entry, entry);
        }
        if depth > 0
            && !is_deeper
            && (frame.step > 0 || entry.indent + 1 < frame.entry.indent && frame.entry.loc != self.lines[0].loc)
        {
            return false;
        }
        let is_new =
            || !frame.entry.has(entry.key) && self.open.get(depth + 1).is_none_or(|open| open.entry.key != entry.key);
        let is_name = entry.value.is_empty() && is_lower_name(entry.key);
        match frame.section {
            Section::Top => frame.entry.children.len() < MOST_TOP_KEYS && self.is_top_key(entry, is_new(), follows_gap),
            Section::Template | Section::Container | Section::State => frame.section.has_key(entry.key) && is_new(),
            Section::Containers => is_name && (is_deeper || self.is_followed_by(at, Section::Container)),
            Section::Volumes => is_name && (is_deeper || self.is_followed_by(at, Section::Volume)),
            Section::Volume if is_deeper => {
                !entry.key.is_empty() && (frame.step > 0 || frame.section.has_key(entry.key))
            }
            Section::Volume => {
                frame.section.has_key(entry.key)
                    && (entry.key != "Name" || frame.entry.value_of("Type").starts_with("ConfigMap") && is_new())
            }
            Section::Generic if is_deeper => true,
            Section::Generic => {
                let opens = entry.value.is_empty() && (depth > 1 || is_among(entry.key, "Spec Status"));
                (is_title(entry.key) || entry.text.starts_with(['<', '-']) || entry.text.starts_with("Not affecting"))
                    && !opens
                    && entry.key != "Events"
                    && !follows_gap
                    && !self.is_indented()
            }
            // The first line of a paste often loses its indentation, which makes its siblings look deeper.
            Section::Lines(_) if is_deeper => {
                frame.entry.loc != self.lines[0].loc || !self.is_key_above(depth, entry.key)
            }
            Section::Lines(content) => {
                let is_tabular = matches!(content, Content::Figures | Content::Conditions);
                let is_free = matches!(content, Content::Text | Content::Variables);
                content.fits(entry.text, entry.key, entry.value)
                    && !(is_free && (follows_gap || self.is_indented()))
                    && !((is_free || is_tabular) && self.starts_something_else(at))
                    && !(frame.entry.key == "Message" && frame.entry.text.len() < 70)
                    && (content != Content::Fields || entry.key != "IP" || frame.entry.key == "IPs")
            }
            Section::Leaf => false,
        }
    }

    /// A page that collapses spaces leaves one before every inner line, which tells nothing.
    fn is_indented(&self) -> bool {
        self.open.iter().enumerate().any(|(depth, frame)| frame.step > usize::from(depth == 1))
    }

    fn is_key_above(&self, depth: usize, key: &str) -> bool {
        key == "Events" || self.open[..depth].iter().any(|frame| frame.section.has_key(key))
    }

    fn is_top_key(&self, entry: &Entry<'_>, is_new: bool, follows_gap: bool) -> bool {
        let top = &self.open[0].entry;
        let is_first = top.children.is_empty() && self.open.len() == 1;
        let is_in_container = self.open.iter().any(|frame| frame.section == Section::Container);
        match entry.key {
            "Events" => false,
            "Name" => is_first || entry.indent > top.indent && top.has("Resource Quotas"),
            QUOTA | LIMITS => true,
            "Port" | "TargetPort" | "NodePort" | "Endpoints" | "AppProtocol" => !is_in_container,
            "Reason" | "Message" if is_in_container => false,
            "Data" | "BinaryData" => is_new && entry.text == entry.key,
            key if Section::Top.has_key(key) => is_new,
            key if sections::heading(key).is_some() => !is_first,
            key => {
                let is_sentence = entry.value.split(' ').nth(4).is_some() || is_among(key, "Error Warning Note Output");
                top.has("Name")
                    && is_title(key)
                    && !sections::is_known(key)
                    && !is_sentence
                    && !follows_gap
                    && !is_in_container
            }
        }
    }

    fn is_followed_by(&self, at: usize, section: Section) -> bool {
        let next = Line::next_with_text(self.lines, at + 1).map(|next| self.lines[next].body());
        next.is_some_and(|text| is_elision(text) || key_and_value(text).is_some_and(|(key, _)| section.has_key(key)))
    }

    /// Opens the sections whose headings were left out above this line.
    fn open_implied(&mut self, entry: &Entry<'a>, at: usize) -> bool {
        let parents = implied_parents(entry, &self.lines[at..]);
        let Some(heading) = parents.first() else { return false };
        let depth = self.open.iter().position(|frame| frame.section == Section::Template).unwrap_or(0);
        let is_open = self.open.get(depth + 1).is_some_and(|frame| {
            frame.entry.key == *heading || heading.ends_with("Containers") && frame.section == Section::Containers
        });
        if !is_open && self.open[depth].entry.has(heading) {
            return false;
        }
        self.mark_elided();
        self.close_to(depth + usize::from(is_open));
        for key in &parents[usize::from(is_open)..] {
            let section = self.innermost().section.opens(key, "");
            // With no indentation of its own, the section goes by its keys alone.
            let implied = Entry { loc: entry.loc, key, indent: entry.indent, ..Entry::default() };
            self.open.push(Frame { entry: implied, section, step: 0 });
        }
        true
    }

    fn starts_something_else(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let text = line.body();
        line.is_fence
            || event_row::is_header(text)
            || event_row::parse(text).is_some()
            || prompt::find(text).is_some()
            || (text.contains("kubectl ") && prompt::mentioned(text).is_some())
            || Header::parse(text).is_some()
    }

    /// Where the block goes on after lines that it cannot place: a wrapped value, a remark, or text with line breaks.
    fn end_of_interruption(&self, at: usize, follows_gap: bool) -> Option<usize> {
        let reach = if self.holds_free_text() { 100 } else { 3 };
        let is_key = |index: usize| sections::is_known(Entry::of(&self.lines[index]).key);
        let ahead = (at..self.lines.len()).take(reach + 1).take_while(|&index| !self.starts_something_else(index));
        let end = ahead.into_iter().find(|&index| is_key(index)).filter(|&end| end > at)?;
        let depth = self.parent_of(&Entry::of(&self.lines[end]), end, false)?;
        let is_adjacent =
            !follows_gap && self.lines[at..end].iter().all(|line| !line.is_blank() && !is_prose(line.body()));
        (depth > 0 || is_adjacent).then_some(end)
    }

    fn holds_free_text(&self) -> bool {
        matches!(self.innermost().section, Section::Lines(Content::Text | Content::Variables | Content::Annotations))
    }

    fn take_interruption(&mut self, range: std::ops::Range<usize>, strays: &mut Vec<usize>) {
        if self.holds_free_text() {
            let texts = self.lines[range].iter().map(|line| Entry { key: "", ..Entry::of(line) });
            if let Some(frame) = self.open.last_mut() {
                frame.entry.children.extend(texts);
            }
        } else {
            self.mark_elided();
            strays.extend(range);
        }
    }
}

/// The headings that must stand above a line, when a paste starts or resumes in mid-section.
fn implied_parents(entry: &Entry<'_>, lines: &[Line<'_>]) -> &'static [&'static str] {
    if Section::Container.has_key(entry.key) {
        return &["Containers", ""];
    }
    if entry.value.is_empty() && is_lower_name(entry.key) {
        return match lines.get(1).and_then(|next| key_and_value(next.body())) {
            Some(("Container ID" | "Image" | "State", _)) => &["Containers"],
            Some(("Type", value)) if value.contains(" (") => &["Volumes"],
            _ => &[],
        };
    }
    match sections::implied_heading(entry.text, entry.key) {
        Some("Node Affinity") => &["Node Affinity"],
        Some("Conditions") => &["Conditions"],
        Some(_) => &["Allocated resources"],
        None => &[],
    }
}

/// A ConfigMap's data may be any text at all, and a Secret's is one line a key.
fn is_data(data: &Entry<'_>, entry: &Entry<'_>) -> bool {
    let is_size = |entry: &Entry<'_>| entry.value.ends_with(" bytes");
    match data.children.iter().find(|child| !is_rule(child.text)) {
        _ if entry.indent <= data.indent && (entry.key == "Events" || entry.text == "BinaryData") => false,
        None => {
            is_rule(entry.text)
                || is_size(entry)
                || (entry.value.is_empty() && !entry.key.is_empty() && !entry.key.contains(' '))
        }
        Some(first) if is_size(first) || first.key == "token" && !first.value.is_empty() => {
            is_size(entry) || entry.key == "token"
        }
        Some(_) => !prompt::find(entry.text).is_some_and(|prompt| {
            entry.indent <= data.indent && (prompt.is_marked || prompt.command.starts_with("kubectl"))
        }),
    }
}

fn is_title(key: &str) -> bool {
    is_capitalised(key)
        && key.len() < 50
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" -".contains(&byte))
}
