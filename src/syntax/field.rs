//! One read-only view of a value, whatever it was read from.

use super::{Loc, Tree, Value, When};

/// A whole value. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Document(std::sync::Arc<Tree>);

impl Document {
    pub fn root(&self) -> Field<'_> {
        Field::from(&*self.0)
    }
}

impl Document {
    /// A value inside this one, as a document of its own.
    pub fn part(&self, field: Field<'_>) -> Self {
        field.to_tree().into()
    }
}

impl From<Tree> for Document {
    fn from(tree: Tree) -> Self {
        Self(tree.into())
    }
}

/// A cursor that is present, absent or unknown. Stepping into a missing field never fails.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a>(Cursor<'a>);

#[derive(Clone, Copy, Debug)]
enum Cursor<'a> {
    Built(&'a Tree),
    Missing { near: Loc, known: bool },
}

impl<'a> From<&'a Tree> for Field<'a> {
    fn from(tree: &'a Tree) -> Self {
        Self(Cursor::Built(tree))
    }
}

impl<'a> Field<'a> {
    /// A field of something that was not collected.
    pub fn unknown() -> Self {
        Self(Cursor::Missing { near: Loc::default(), known: false })
    }

    /// The value under one key, which may hold dots.
    pub fn get(self, key: &str) -> Self {
        let found = self.entries().find(|(name, _)| *name == key);
        found.map_or(Self(Cursor::Missing { near: self.loc(), known: self.is_complete() }), |(_, value)| value)
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a str, Field<'a>)> {
        let entries = match self.0 {
            Cursor::Built(Tree { value: Value::Map { entries, .. }, .. }) => &entries[..],
            _ => &[],
        };
        entries.iter().map(|(key, value)| (key.as_str(), value.into()))
    }

    pub fn items(self) -> impl Iterator<Item = Field<'a>> {
        let items = match self.0 {
            Cursor::Built(Tree { value: Value::List { items, .. }, .. }) => &items[..],
            _ => &[],
        };
        items.iter().map(Field::from)
    }

    /// A scalar as text. Null, maps and lists have none.
    pub fn text(self) -> Option<&'a str> {
        match self.0 {
            Cursor::Built(Tree { value: Value::Scalar(text), .. }) => Some(text),
            _ => None,
        }
    }

    /// Present and not null.
    pub fn exists(self) -> bool {
        matches!(self.0, Cursor::Built(tree) if tree.value != Value::Null)
    }

    /// The input does not say whether there is a value.
    pub fn is_unknown(self) -> bool {
        matches!(self.0, Cursor::Missing { known: false, .. })
    }

    /// The input shows all that this holds, so what it lacks is absent.
    pub fn is_complete(self) -> bool {
        match self.0 {
            Cursor::Built(Tree { value: Value::List { complete, .. } | Value::Map { complete, .. }, .. }) => *complete,
            Cursor::Built(_) => true,
            Cursor::Missing { known, .. } => known,
        }
    }

    /// The line of the key or list item. For a missing field, that of its nearest parent.
    pub fn loc(self) -> Loc {
        match self.0 {
            Cursor::Built(tree) => tree.loc,
            Cursor::Missing { near, .. } => near,
        }
    }

    /// An owned copy. A missing field becomes null.
    pub fn to_tree(self) -> Tree {
        match self.0 {
            Cursor::Built(tree) => tree.clone(),
            Cursor::Missing { near, .. } => Tree::null(near),
        }
    }

    /// The value with its types. Text that was never typed, such as describe's, is typed by its looks.
    pub fn to_json(self) -> serde_json::Value {
        match self.0 {
            Cursor::Built(Tree { value: Value::Map { .. }, .. }) => {
                self.entries().map(|(k, v)| (k, v.to_json())).collect()
            }
            Cursor::Built(Tree { value: Value::List { .. }, .. }) => self.items().map(Self::to_json).collect(),
            _ => self.text().into(),
        }
    }

    /// Feeds the content, without its line numbers, to a hasher. Equal hashes mean equal values;
    /// one value read from two formats may hash differently.
    pub fn hash_content(self, hasher: &mut impl std::hash::Hasher) {
        use std::hash::Hash;
        (self.text(), self.is_complete()).hash(hasher);
        for (key, value) in self.entries() {
            key.hash(hasher);
            value.hash_content(hasher);
        }
        self.items().for_each(|item| item.hash_content(hasher));
        hasher.write_u8(0xff);
    }

    /// The value at a dotted path.
    pub fn at(self, path: &str) -> Self {
        path.split('.').fold(self, Self::get)
    }

    /// The list item whose `key` is `value`.
    pub fn find(self, key: &str, value: &str) -> Self {
        let found = self.items().find(|item| item.get(key).text() == Some(value));
        found.unwrap_or_else(|| Self(Cursor::Missing { near: self.loc(), known: self.is_complete() }))
    }

    /// A scalar as text, or `""`.
    pub fn str(self) -> &'a str {
        self.text().unwrap_or("")
    }

    pub fn non_empty(self) -> Option<&'a str> {
        self.text().filter(|text| !text.is_empty())
    }

    pub fn int(self) -> Option<i64> {
        self.text()?.parse().ok()
    }

    pub fn is_true(self) -> bool {
        self.str().eq_ignore_ascii_case("true")
    }

    pub fn is_false(self) -> bool {
        self.str().eq_ignore_ascii_case("false")
    }

    /// Known to be missing or null.
    pub fn is_absent(self) -> bool {
        !self.exists() && !self.is_unknown()
    }

    pub fn when(self) -> Option<When> {
        When::parse(self.text()?)
    }

    /// The scalars of a list.
    pub fn texts(self) -> impl Iterator<Item = &'a str> {
        self.items().filter_map(Self::text)
    }

    /// This field, or another when the input does not show this one.
    pub fn or_if_unknown(self, other: impl FnOnce() -> Self) -> Self {
        if self.is_unknown() { other() } else { self }
    }
}
