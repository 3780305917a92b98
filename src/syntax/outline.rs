//! Gives the nodes of a parsed value their lines, from the indentation of its text.

use super::{Loc, Tree, Value};

/// Something that opens a line, or follows a dash that does.
struct Mark<'a> {
    line: u32,
    column: usize,
    /// `-` for the dash of a list item.
    text: &'a str,
}

impl Mark<'_> {
    fn is_dash(&self) -> bool {
        self.text == "-"
    }

    /// What follows the colon, if this opens with `key`.
    fn after_key(&self, key: &str) -> Option<&str> {
        let quotes = ['"', '\''];
        let rest = self.text.trim_start_matches(quotes).strip_prefix(key)?;
        rest.trim_start_matches(quotes).trim_start().strip_prefix(':')
    }
}

/// `tree` was parsed from `text`, which starts at `first`. What has no line of its own takes its parent's.
pub(super) fn locate(tree: &mut Tree, text: &str, first: Loc) {
    let marks = marks(text, first.line);
    let loc = Loc { line: marks.first().map_or(first.line, |mark| mark.line), ..first };
    place(tree, loc, inside_bracket(&marks));
}

fn marks(text: &str, first: u32) -> Vec<Mark<'_>> {
    let mut marks = Vec::new();
    for (line, whole) in (first..=u32::MAX).zip(text.lines().map(str::trim_end)) {
        let mut text = whole.trim_start();
        while text == "-" || text.starts_with("- ") {
            marks.push(Mark { line, column: whole.len() - text.len(), text: "-" });
            text = text[1..].trim_start();
        }
        if !(text.is_empty() || text.starts_with(['#', '}', ']']) || whole.starts_with("---")) {
            marks.push(Mark { line, column: whole.len() - text.len(), text });
        }
    }
    marks
}

fn inside_bracket<'a, 'b>(marks: &'a [Mark<'b>]) -> &'a [Mark<'b>] {
    if marks.first().is_some_and(|mark| matches!(mark.text, "{" | "[")) { &marks[1..] } else { marks }
}

fn place(tree: &mut Tree, loc: Loc, marks: &[Mark<'_>]) {
    tree.loc = loc;
    let column = marks.first().map_or(0, |mark| mark.column);
    match &mut tree.value {
        Value::Map { entries, .. } => {
            // A list may stand in the column of its key.
            let mut groups = marks.chunk_by(|_, next| next.column > column || next.is_dash());
            for (key, value) in entries {
                let mut ahead = groups.clone();
                match ahead.by_ref().take(4).find_map(|group| Some((group, group[0].after_key(key)?))) {
                    Some((group, written)) => {
                        keep_spelling(value, written);
                        let inside = if written.is_empty() { inside_bracket(&group[1..]) } else { &group[1..] };
                        place(value, Loc { line: group[0].line, ..loc }, inside);
                        groups = ahead;
                    }
                    None => place(value, loc, &[]),
                }
            }
        }
        Value::List { items, .. } => {
            let groups: Vec<_> = marks.chunk_by(|_, next| next.column > column).collect();
            let lines_up = groups.len() == items.len();
            for (index, item) in items.iter_mut().enumerate() {
                match groups.get(index).filter(|_| lines_up) {
                    Some(group) => {
                        keep_spelling(item, group[usize::from(group[0].is_dash() && group.len() > 1)].text);
                        place(item, Loc { line: group[0].line, ..loc }, &group[1..]);
                    }
                    None => place(item, loc, &[]),
                }
            }
        }
        Value::Null | Value::Scalar(_) => {}
    }
}

/// The library reads the version `1.30` as a number, which would print as `1.3`.
fn keep_spelling(tree: &mut Tree, written: &str) {
    let written = written.trim().trim_end_matches(',');
    if let Value::Scalar(text) = &mut tree.value
        && written.parse::<f64>().is_ok_and(|number| text.parse() == Ok(number))
    {
        *text = written.into();
    }
}
