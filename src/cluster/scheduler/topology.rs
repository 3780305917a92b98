//! The nodes as labels divide them.

use crate::cluster::Node;
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// Nodes that are alike in some respect, so that one can be asked for all.
#[derive(Debug)]
pub struct Classes {
    /// The class of each node.
    pub of_node: Vec<usize>,
    /// The first node of each class.
    pub firsts: Vec<usize>,
}

impl Classes {
    pub fn new<'a, K: Hash + Eq>(nodes: &[Node<'a>], key: impl Fn(&Node<'a>) -> K) -> Self {
        let (mut classes, mut firsts) = (FxHashMap::default(), Vec::new());
        let class = |(index, node)| {
            *classes.entry(key(node)).or_insert_with(|| {
                firsts.push(index);
                firsts.len() - 1
            })
        };
        Self { of_node: nodes.iter().enumerate().map(class).collect(), firsts }
    }
}

/// The domains of one label.
#[derive(Debug)]
pub struct Topology {
    /// For each node, the number of its domain, and whether it is known to lack the label.
    nodes: Vec<(Option<u32>, bool)>,
    pub domains: usize,
}

impl Topology {
    pub fn new(nodes: &[Node<'_>], key: &str) -> Self {
        let Classes { of_node, firsts } = Classes::new(nodes, |node| node.labels.get(key));
        let place =
            |(node, class): (&Node<'_>, usize)| (node.labels.get(key).map(|_| class as u32), node.labels.lacks(key));
        Self { nodes: nodes.iter().zip(of_node).map(place).collect(), domains: firsts.len() }
    }

    pub fn domain(&self, node: usize) -> Option<usize> {
        self.nodes[node].0.map(|number| number as usize)
    }

    pub fn is_lacking(&self, node: usize) -> bool {
        self.nodes[node].1
    }

    /// For each domain, whether one of these nodes is in it.
    pub fn holding(&self, nodes: &[usize]) -> Vec<bool> {
        let mut is_held = vec![false; self.domains];
        nodes.iter().filter_map(|&node| self.domain(node)).for_each(|domain| is_held[domain] = true);
        is_held
    }
}
