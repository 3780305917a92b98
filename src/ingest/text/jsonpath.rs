//! The one value that `-o jsonpath={.a.b}` prints of a named object.

use super::build;
use super::transcript::Transcript;
use crate::cluster::Form;
use crate::syntax::text::Line;
use crate::syntax::text::words::is_prose;
use crate::syntax::{Tree, parse_documents};

pub fn read<'a>(transcript: &mut Transcript<'a>, lines: &'a [Line<'a>]) -> Option<usize> {
    let path = transcript.command.output.strip_prefix("jsonpath=")?.trim_matches(['{', '}', '.', '$']).to_owned();
    let id = transcript.command.subject().filter(|_| transcript.loose.is_empty())?;
    let (text, loc) = (lines[0].body(), lines[0].loc);
    let is_plain = path.chars().all(|c| c.is_ascii_alphanumeric() || ".[]".contains(c)) && path.contains('.');
    let value = match () {
        _ if !is_plain || lines[0].is_fence => return None,
        _ if text.starts_with(['{', '[']) => parse_documents(text, loc).ok()?.pop()?,
        _ if !text.contains(' ') && !is_prose(text) => build::scalar(loc, text),
        _ => return None,
    };
    let tree = path.rsplit('.').fold(value, |inner, step| {
        let (key, inner) = match step.split_once('[') {
            Some((key, _)) => (key, Tree::list(loc, vec![inner], false)),
            None => (step, inner),
        };
        Tree::map(loc, vec![(key.into(), inner)], false)
    });
    transcript.command.output.clear();
    transcript.sight(id, Form::Partial, tree);
    Some(1)
}
