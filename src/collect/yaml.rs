//! Writes JSON values in the block style of `kubectl get -o yaml`.
//!
//! The YAML library leaves `yes` and `on` unquoted, which Kubernetes' own tools then read as booleans.

use itertools::Itertools;
use serde_json::Value;
use std::fmt::Write;

/// Parsers look no further than this for a key's colon.
const LONGEST_SIMPLE_KEY: usize = 1000;
const TYPED_WORDS: [&str; 10] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null", "~"];

/// Writes one item of a top-level list.
pub(super) fn write_item(out: &mut String, item: &Value) {
    out.push_str("- ");
    node(out, item, 2);
}

/// Writes a value whose first line has been started, and whose others are indented by `indent`.
fn node(out: &mut String, value: &Value, indent: usize) {
    match value {
        Value::Object(entries) if !entries.is_empty() => {
            for (index, (key, value)) in entries.iter().sorted_unstable_by_key(|(key, _)| *key).enumerate() {
                pad(out, if index == 0 { 0 } else { indent });
                entry(out, key, value, indent);
            }
        }
        Value::Array(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                pad(out, if index == 0 { 0 } else { indent });
                out.push_str("- ");
                node(out, item, indent + 2);
            }
        }
        Value::String(text) if is_block(text) => block(out, text, indent),
        Value::String(text) => {
            scalar(out, text);
            out.push('\n');
        }
        other => drop(writeln!(out, "{other}")),
    }
}

fn entry(out: &mut String, key: &str, value: &Value, indent: usize) {
    let start = out.len();
    scalar(out, key);
    if out.len() - start > LONGEST_SIMPLE_KEY {
        out.insert_str(start, "? ");
        out.push('\n');
        pad(out, indent);
    }
    let below = match value {
        Value::Object(entries) if !entries.is_empty() => Some(indent + 2),
        Value::Array(items) if !items.is_empty() => Some(indent),
        _ => None,
    };
    out.push_str(if below.is_some() { ":\n" } else { ": " });
    pad(out, below.unwrap_or(0));
    node(out, value, below.unwrap_or(indent + 2));
}

fn pad(out: &mut String, width: usize) {
    out.extend(std::iter::repeat_n(' ', width));
}

fn needs_escape(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn is_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with([' ', '\n'])
        && !text.ends_with("\n\n")
        && !text.ends_with(' ')
        && !text.contains(" \n")
        && !text.contains(|character| character != '\n' && needs_escape(character))
}

fn block(out: &mut String, text: &str, indent: usize) {
    out.push_str(if text.ends_with('\n') { "|\n" } else { "|-\n" });
    for line in text.lines() {
        pad(out, if line.is_empty() { 0 } else { indent });
        out.extend([line, "\n"]);
    }
}

fn scalar(out: &mut String, text: &str) {
    if looks_typed(text) || text.contains(needs_escape) {
        out.push('"');
        for character in text.chars() {
            match character {
                '"' | '\\' => out.extend(['\\', character]),
                '\n' => out.push_str("\\n"),
                '\t' => out.push_str("\\t"),
                _ if needs_escape(character) => drop(write!(out, "\\u{:04X}", u32::from(character))),
                _ => out.push(character),
            }
        }
        out.push('"');
    } else if looks_like_syntax(text) {
        out.extend(["'", &text.replace('\'', "''"), "'"]);
    } else {
        out.push_str(text);
    }
}

/// Whether YAML 1.1 or 1.2 might read this as a number, a time, a boolean or null.
fn looks_typed(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['+', '-']);
    let is_made_of = |text: &str, marks: &[u8]| text.bytes().all(|byte| byte.is_ascii_digit() || marks.contains(&byte));
    let is_date = text.as_bytes().get(4) == Some(&b'-') && is_made_of(text, b"-:.+TtZ ");
    let is_number = || {
        (is_made_of(unsigned, b"_:.") && unsigned.matches('.').count() <= 1)
            || text.replace('_', "").parse::<f64>().is_ok()
            || ["0x", "0o", "0b", "0X", "0O", "0B", ".inf", ".Inf", ".INF", ".nan", ".NaN", ".NAN"]
                .iter()
                .any(|start| unsigned.starts_with(start))
    };
    text.is_empty()
        || matches!(text, "=" | "<<")
        || TYPED_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
        || (unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') && (is_date || is_number()))
}

fn looks_like_syntax(text: &str) -> bool {
    text.starts_with([' ', '!', '"', '#', '%', '&', '\'', '*', ',', '>', '@', '[', ']', '`', '{', '|', '}'])
        || matches!(
            text.as_bytes(),
            [b'-' | b'?'] | [b'-' | b'?', b' ', ..] | [b'-', b'-', b'-', ..] | [.., b' ' | b':']
        )
        || text.contains(": ")
        || text.contains(" #")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn random_value(random: &mut fastrand::Rng, depth: u32) -> Value {
        let parts = [
            "a",
            "no",
            "1",
            "e3",
            "0x",
            ".",
            "-",
            "?",
            ":",
            " ",
            "#",
            "\n",
            "\t",
            "\r",
            "'",
            "\"",
            "\\",
            "[",
            "{",
            "|",
            "한",
            "\u{85}",
            "\u{a0}",
            "😀",
            "_",
            "~",
            "2026-01-02",
            "inf",
            "+",
            "&",
            ",",
        ];
        let text = |random: &mut fastrand::Rng| {
            (0..random.usize(..5)).map(|_| parts[random.usize(..parts.len())]).collect::<String>()
        };
        match random.u32(..if depth == 0 { 3 } else { 6 }) {
            0 => json!([null, true, -3, 1.5])[random.usize(..4)].clone(),
            1 | 2 => text(random).into(),
            3 => (0..random.usize(..3)).map(|_| random_value(random, depth - 1)).collect(),
            _ => {
                Value::Object((0..random.usize(..4)).map(|_| (text(random), random_value(random, depth - 1))).collect())
            }
        }
    }

    #[test]
    fn what_is_written_reads_back_the_same() {
        let mut random = fastrand::Rng::with_seed(3);
        let long_key = json!({"k".repeat(2000): {"a": [1]}});
        for value in std::iter::repeat_with(|| random_value(&mut random, 3)).take(5000).chain([long_key]) {
            let mut text = String::new();
            super::write_item(&mut text, &value);
            assert_eq!(serde_yaml::from_str::<Value>(&text).ok(), Some(json!([value])), "{text}");
        }
    }
}
