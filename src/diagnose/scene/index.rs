//! Lookups that are built when first asked for, so that thousands of ill pods need not each scan the cluster.

use super::Scene;
use crate::cluster::{Memo, Object, ObjectRef, Pod};
use crate::diagnose::near;
use compact_str::CompactString;
use itertools::Itertools;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

#[derive(Default)]
pub struct Indexes {
    positions: Memo<Arc<HashMap<CompactString, Vec<usize>>>>,
    pods: Memo<Arc<[usize]>>,
    nearest: Memo<Option<String>>,
}

impl<'a> Scene<'a> {
    /// The live objects of a kind that have this text at a path.
    pub fn having(&self, kind: &str, path: &str, text: &str) -> Vec<&'a Object> {
        self.live_by(kind, path, |object| object.at(path).str(), text)
    }

    /// The live objects of a kind and name, in any namespace.
    pub fn namesakes(&self, kind: &str, name: &str) -> Vec<&'a Object> {
        self.live_by(kind, "", Object::name, name)
    }

    /// The pods that mount a claim.
    pub fn users(&self, claim: &ObjectRef) -> Vec<&Pod<'a>> {
        let names = |pod: &Pod<'a>| pod.claims().into_iter().map(|(own, _)| own.name).unique().collect();
        self.find(("users", &claim.namespace), self.pods.in_namespace(&claim.namespace), names, &claim.name)
    }

    /// The name of a live object that a misspelt one probably meant.
    pub fn nearest(&self, wanted: &ObjectRef) -> Option<String> {
        let search = || near::nearest(&wanted.name, self.names(&wanted.kind, &wanted.namespace)).map(String::from);
        self.indexes.nearest.get(wanted, search)
    }

    /// What `search` finds. It runs once for each `question`, which must tell all that it depends on.
    pub fn pods_once<'s, Found: IntoIterator<Item = &'s Pod<'a>>>(
        &'s self,
        question: impl Hash,
        search: impl FnOnce() -> Found,
    ) -> Vec<&'s Pod<'a>> {
        let all = self.pods.all();
        let positions = || search().into_iter().filter_map(|pod| all.element_offset(pod)).collect();
        self.indexes.pods.get(question, positions).iter().map(|&at| &all[at]).collect()
    }

    fn live_by(&self, kind: &str, by: &str, key: impl Fn(&'a Object) -> &'a str, wanted: &str) -> Vec<&'a Object> {
        let keys = |object: &'a Object| object.is_live().then(|| key(object).into()).into_iter().collect();
        self.find((kind, by), self.cluster.all(kind), keys, wanted)
    }

    fn find<'i, T>(
        &self,
        index: impl Hash,
        items: &'i [T],
        keys: impl Fn(&'i T) -> Vec<CompactString>,
        wanted: &str,
    ) -> Vec<&'i T> {
        let keyed = items.iter().enumerate().flat_map(|(at, item)| keys(item).into_iter().map(move |key| (key, at)));
        let positions = self.indexes.positions.get(index, || keyed.into_group_map().into());
        positions.get(wanted).into_iter().flatten().map(|&at| &items[at]).collect()
    }
}
