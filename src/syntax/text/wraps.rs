//! Joins the lines that a terminal cut at its right edge, in mid-word as often as not.

use super::words::{first_word, is_prose, key_and_value, starts_with_time};
use super::{Line, event_row, prompt, sections};

const NARROWEST: usize = 60;
/// One cut line is proof enough at a width that terminals open with.
const USUAL_WIDTHS: [usize; 3] = [80, 120, 132];

pub fn join_hard_wraps(lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let mut joins = vec![false; lines.len()];
    let is_apart =
        |line: &Line<'_>| line.is_blank() || (line.indent() == 0 && !line.text.is_ascii() && is_prose(&line.text));
    let mut proven = Vec::new();
    let mut start = 0;
    for paragraph in lines.split(is_apart) {
        if let Some(width) = wrap_width(paragraph, &proven) {
            if !proven.contains(&width) {
                proven.push(width);
            }
            for (index, pair) in paragraph.windows(2).enumerate() {
                joins[start + index + 1] = pair[0].text.len() == width && !starts_a_record(&pair[1]);
            }
        }
        start += paragraph.len() + 1;
    }
    let mut joined: Vec<Line<'_>> = Vec::with_capacity(lines.len());
    for (line, joins) in lines.into_iter().zip(joins) {
        match joined.last_mut() {
            Some(last) if joins => last.text.to_mut().push_str(&line.text),
            _ => joined.push(line),
        }
    }
    joined
}

/// The widest lines were cut if what follows them is mostly torn text, and shorter lines were not wrapped too,
/// as they are when an editor breaks between words.
fn wrap_width(paragraph: &[Line<'_>], proven: &[usize]) -> Option<usize> {
    let mut widths: Vec<usize> = paragraph.iter().map(|line| line.text.len()).filter(|&n| n >= NARROWEST).collect();
    // A typed command or a sentence may be wider than the output.
    let widest_output = |line: &&Line<'_>| !is_prose(line.body()) && prompt::find(line.body()).is_none();
    widths.sort_unstable();
    let width = widths
        .into_iter()
        .rev()
        .take(8)
        .find(|&width| paragraph.iter().filter(|line| line.text.len() == width).any(|line| widest_output(&line)))?;
    let (mut full, mut torn, mut nearly_full, mut is_boxed) = (0, 0, 0, false);
    for pair in paragraph.windows(2) {
        let length = pair[0].text.len();
        if length == width {
            full += 1;
            torn += usize::from(is_torn(&pair[0], &pair[1]));
            is_boxed |= pair[0].fills_box;
        } else if (width - 20..width - 1).contains(&length) {
            nearly_full +=
                usize::from(pair[1].indent() == 0 && is_torn(&pair[0], &pair[1]) && !starts_a_record(&pair[0]));
        }
    }
    let needed = if is_boxed || USUAL_WIDTHS.contains(&width) || proven.contains(&width) { 1 } else { 2 };
    (torn >= needed && torn * 2 > full && nearly_full < torn && !breaks_between_words(paragraph, width))
        .then_some(width)
}

/// Some line stops short of the edge just where its next word would not have fitted.
fn breaks_between_words(paragraph: &[Line<'_>], width: usize) -> bool {
    let count = |test: &dyn Fn(&Line<'_>, &Line<'_>) -> bool| {
        paragraph.windows(2).filter(|pair| test(&pair[0], &pair[1])).count()
    };
    let early = count(&|line, next| {
        let word = first_word(next.body()).0;
        line.text.len() + 1 < width
            && line.text.len() + 1 + word.len() > width
            && next.text.len() < width
            && is_torn(line, next)
    });
    early >= count(&|line, _| line.text.len() == width)
}

fn is_torn(line: &Line<'_>, next: &Line<'_>) -> bool {
    let (body, next_body) = (line.body(), next.body());
    let word_count = |text: &str| text.split_ascii_whitespace().count();
    let is_sibling = body.as_bytes().get(..3) == next_body.as_bytes().get(..3)
        || (word_count(body) == word_count(next_body)
            && word_count(body) > 3
            && line.text.len() < next.text.len() + 20);
    let is_nested = next.indent() > 1 && (line.indent() > 0 || body.ends_with(':'));
    let is_key = key_and_value(next_body).is_some_and(|(key, value)| !key.contains(' ') && !value.contains(' '));
    !is_sibling
        && !is_nested
        && !is_key
        && !next_body.starts_with("- ")
        && !is_prose(next_body)
        && !starts_a_record(next)
        && !shares_columns(&line.text, &next.text)
}

/// Both lines start two cells at the same places, as the rows of one table do.
fn shares_columns(one: &str, other: &str) -> bool {
    let starts_cell = |window: &[u8]| window[..2] == *b"  " && window[2] != b' ';
    let pairs = one.as_bytes().windows(3).zip(other.as_bytes().windows(3));
    pairs.filter(|(a, b)| starts_cell(a) && starts_cell(b)).count() > 1
}

fn starts_a_record(line: &Line<'_>) -> bool {
    let body = line.body();
    starts_with_time(body)
        || body.starts_with("Mounting ")
        || body.starts_with("doesn't match $set")
        || body.starts_with("Output: ")
        || key_and_value(body).is_some_and(|(key, _)| sections::is_known(key))
        || event_row::parse(body).is_some()
        || prompt::find(body).is_some()
}
