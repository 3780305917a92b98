//! Each text in `fixtures/`, and all that is read from it.

use crate::render;
use itertools::Itertools;
use std::fs;

/// The name and content of each.
pub fn fixtures() -> impl Iterator<Item = (String, String)> {
    let folder =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/text/fixtures")).expect("the folder is there");
    folder.map(|entry| entry.expect("it can be listed").path()).sorted().filter_map(|path| {
        let name = path.file_name()?.to_str()?.strip_suffix(".txt")?;
        Some((name.to_owned(), fs::read_to_string(&path).expect("it is text")))
    })
}

#[test]
fn facts_of_each_fixture() {
    for (name, text) in fixtures() {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, render::everything(&render::read(&text)));
        });
    }
}
