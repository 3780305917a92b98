//! The one value that `-o jsonpath={.a.b}` prints of a named object.

use super::build::Build;
use super::transcript::Transcript;
use crate::cluster::Form;
use crate::syntax::text::Line;
use crate::syntax::text::words::is_prose;
use crate::syntax::{Tree, parse_documents};

pub fn read<'a>(transcript: &mut Transcript<'a>, lines: &'a [Line<'a>]) -> Option<usize> {
    let path = transcript.command.output.strip_prefix("jsonpath=")?.trim_matches(['{', '}', '.', '$']).to_owned();
    let id = transcript.command.subject().filter(|_| transcript.loose.is_empty())?;
    let (text, loc) = (lines[0].body(), lines[0].loc);
    if !path.chars().all(|c| c.is_ascii_alphanumeric() || c == '.') || !path.contains('.') || lines[0].is_fence {
        return None;
    }
    let mut tree = Tree::partial(loc);
    if text.starts_with(['{', '[']) {
        tree.set(&path, parse_documents(text, loc).ok()?.pop()?);
    } else if !text.contains(' ') && !is_prose(text) {
        tree.put(&path, loc, text);
    } else {
        return None;
    }
    transcript.command.output.clear();
    transcript.sight(id, Form::Partial, tree);
    Some(1)
}
