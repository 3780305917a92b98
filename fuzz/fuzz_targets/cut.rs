#![no_main]

use inquest::syntax::{Document, Field, Loc, Style, parse_documents};
use std::hash::DefaultHasher;

/// The library writes numbers and booleans in its own way.
fn is_same(cut: Field<'_>, whole: Field<'_>) -> bool {
    let is_typed = |text: &str| text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok() || text == "null";
    let same_text = |ours: &str, theirs: &str| ours == theirs || is_typed(theirs);
    let mut entries = cut.entries().zip(whole.entries());
    cut.text().is_some() == whole.text().is_some()
        && same_text(cut.str(), whole.str())
        && (cut.entries().count(), cut.items().count()) == (whole.entries().count(), whole.items().count())
        && entries.all(|(ours, theirs)| same_text(ours.0, theirs.0) && is_same(ours.1, theirs.1))
        && cut.items().zip(whole.items()).all(|(ours, theirs)| is_same(ours, theirs))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let whole = parse_documents(text, Loc::default());
    let is_json = text.starts_with(['{', '[']);
    let style = if is_json { Style::Json } else { Style::Yaml { dashed: false, null_word: false } };
    let Ok(cut) = Document::cut(text.into(), Loc::default(), style) else { return };
    cut.root().hash_content(&mut DefaultHasher::new());
    let _ = (cut.root().to_json(), cut.root().to_tree());
    // YAML has line breaks that no editor counts. Merge keys and document marks are not the cutter's to read.
    let is_ordinary = !text.contains(['\r', '\u{85}', '\u{2028}', '\u{2029}', '\u{feff}'])
        && !["<<", "---", "..."].iter().any(|mark| text.contains(mark));
    if let (Ok([whole]), true, false) = (whole.as_deref(), is_ordinary, is_json) {
        assert!(is_same(cut.root(), whole.into()));
    }
});
