//! Asks why until no new hurt turns up.

use super::{Hurt, Root, Why};
use crate::cluster::ObjectRef;
use crate::diagnose::scene::Scene;
use crate::diagnose::{Check, Symptom};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Default)]
pub struct Graph {
    pub hurts: Vec<Hurt>,
    /// For each hurt, its answer.
    pub answers: Vec<Why>,
    /// For each hurt, the hurts that it causes.
    pub effects: Vec<Vec<usize>>,
    /// For each hurt, whether it leads to a root.
    pub is_explained: Vec<bool>,
    /// Roots that no question led to.
    pub faults: Vec<Root>,
    pub failed_checks: Vec<String>,
    indexes: FxHashMap<(Symptom, ObjectRef), usize>,
}

impl Graph {
    pub fn explore(
        scene: &Scene<'_>,
        symptoms: &[Check<Hurt>],
        faults: &[Check<Root>],
        why: fn(&Scene<'_>, &Hurt) -> Why,
    ) -> Self {
        let mut graph = Self::default();
        let (hurts, faults) = rayon::join(|| run_checks(scene, symptoms), || run_checks(scene, faults));
        graph.faults = faults.0;
        graph.failed_checks = [hurts.1, faults.1].concat();
        for hurt in hurts.0 {
            graph.index(&hurt);
        }
        while graph.answers.len() < graph.hurts.len() {
            let ask = |hurt: &Hurt| guarded(|| why(scene, hurt)).ok_or_else(|| format!("{:?}", hurt.symptom));
            let answers: Vec<_> = graph.hurts[graph.answers.len()..].par_iter().map(ask).collect();
            for answer in answers {
                let answer = answer.map_err(|name| graph.failed_checks.push(name)).unwrap_or_default();
                let effect = graph.answers.len();
                for cause in &answer.because {
                    let cause = graph.index(cause);
                    graph.effects[cause].push(effect);
                }
                graph.answers.push(answer);
            }
        }
        graph.failed_checks.dedup();
        graph.settle();
        graph
    }

    fn index(&mut self, hurt: &Hurt) -> usize {
        *self.indexes.entry((hurt.symptom, hurt.object.clone())).or_insert_with(|| {
            self.hurts.push(hurt.clone());
            self.effects.push(Vec::new());
            self.hurts.len() - 1
        })
    }

    pub fn position(&self, hurt: &Hurt) -> Option<usize> {
        self.indexes.get(&(hurt.symptom, hurt.object.clone())).copied()
    }

    /// Where a path ends in nothing or in a cycle, lets the deepest stand-in be the root.
    fn settle(&mut self) {
        self.is_explained = vec![false; self.hurts.len()];
        for index in 0..self.hurts.len() {
            if !self.answers[index].roots.is_empty() {
                self.mark_explained(index);
            }
        }
        let mut is_visited = vec![false; self.hurts.len()];
        let mut stack: Vec<(usize, bool)> = (0..self.hurts.len()).rev().map(|index| (index, false)).collect();
        while let Some((index, causes_are_settled)) = stack.pop() {
            if self.is_explained[index] {
                continue;
            }
            if causes_are_settled {
                if let Some(root) = self.answers[index].otherwise.take() {
                    self.answers[index].roots.push(root);
                    self.mark_explained(index);
                }
            } else if !std::mem::replace(&mut is_visited[index], true) {
                stack.push((index, true));
                stack.extend(
                    self.answers[index].because.iter().filter_map(|cause| Some((self.position(cause)?, false))),
                );
            }
        }
    }

    fn mark_explained(&mut self, first: usize) {
        let mut pending = vec![first];
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut self.is_explained[index], true) {
                pending.extend(&self.effects[index]);
            }
        }
    }
}

/// What the checks found, and the names of those that broke down.
fn run_checks<T: Send>(scene: &Scene<'_>, checks: &[Check<T>]) -> (Vec<T>, Vec<String>) {
    let results: Vec<_> = checks.par_iter().map(|(name, check)| guarded(|| check(scene)).ok_or(*name)).collect();
    let failed = results.iter().filter_map(|result| result.as_ref().err()).map(|name| name.to_string()).collect();
    (results.into_iter().flatten().flatten().collect(), failed)
}

fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
