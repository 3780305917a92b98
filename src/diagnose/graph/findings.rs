//! Merges the graph's equal roots, and follows each up to what people noticed.

use super::explore::Graph;
use super::{Hurt, Root};
use crate::catalog::{Confidence, Severity};
use crate::cluster::{ObjectRef, owners};
use crate::diagnose::scene::Scene;
use crate::diagnose::{Diagnosis, Evidence, Finding, Link, State, Symptom, Unexplained};
use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const MOST_EVIDENCE: usize = 8;
const MOST_ALTERNATIVES: usize = 4;

/// A root, and the hurt that it answers.
type Member<'g> = (&'g Root, Option<usize>);

pub fn conclude(scene: &Scene<'_>, graph: Graph) -> Diagnosis {
    let answered =
        graph.answers.iter().enumerate().flat_map(|(index, why)| why.roots.iter().map(move |root| (root, Some(index))));
    let mut groups: BTreeMap<(&str, &str), Vec<Member<'_>>> = BTreeMap::new();
    for (root, hurt) in answered.chain(graph.faults.iter().map(|root| (root, None))) {
        groups.entry((&root.id, &root.key)).or_default().push((root, hurt));
    }
    let findings: Vec<Finding> = groups.par_iter().map(|(_, members)| merge(scene, &graph, members)).collect();
    let of_roots = groups.values().flatten().flat_map(|(root, _)| &root.missing);
    let missing: BTreeSet<_> = graph.answers.iter().flat_map(|why| &why.missing).chain(of_roots).cloned().collect();
    Diagnosis {
        unexplained: unexplained(&graph, &findings),
        findings,
        missing: missing.into_iter().collect(),
        failed_checks: graph.failed_checks.clone(),
    }
}

fn merge(scene: &Scene<'_>, graph: &Graph, members: &[Member<'_>]) -> Finding {
    let roots = || members.iter().map(|(root, _)| *root);
    let best = roots()
        .min_by_key(|root| (root.state, Reverse((root.confidence, root.args.len()))))
        .expect("a group has members");
    let objects_differ = !roots().filter_map(|root| root.object.as_ref()).all_equal();
    let object = best.shared.clone().filter(|_| objects_differ).unwrap_or_else(|| best.object.clone());

    let mut chain = Chain::default();
    chain.follow(graph, members.iter().filter_map(|(_, hurt)| *hurt), roots().flat_map(|root| &root.victims));
    // A node or claim that the input does not name is found through what suffers from it.
    let is_placeless = best.shared == Some(None) || best.id.starts_with("control-plane/");
    let object =
        object.or_else(|| chain.links.iter().find_map(|link| link.objects.first()).filter(|_| !is_placeless).cloned());
    let does_harm = chain.links.iter().any(|link| is_harm(link.symptom));
    let state = if best.state == State::Latent && does_harm { State::Active } else { best.state };
    let usual = scene.catalog.cause(&best.id).map_or(Severity::Warning, |cause| cause.severity);
    let severity = roots().map(|root| root.severity.unwrap_or(usual)).max().unwrap_or(usual);
    let is_contained = chain.links.iter().any(|link| link.symptom == Symptom::RolloutStuck)
        && !chain.links.iter().any(|link| is_outage(link.symptom));

    let mut args = best.args.clone();
    if objects_differ {
        args.insert("shared".into(), crate::diagnose::Arg::Text(String::new()));
    }
    let clock = &scene.cluster.clock;
    let others = roots().filter(|root| root.object != best.object).filter_map(|root| root.evidence.first()).take(2);
    let evidence =
        best.evidence.iter().chain(&chain.evidence).chain(others).copied().unique_by(|evidence| evidence.loc);
    let alternatives = best.alternatives.iter().filter(|id| **id != best.id).unique().take(MOST_ALTERNATIVES).cloned();
    Finding {
        id: best.id.clone(),
        object,
        state,
        severity: if state == State::Active && !is_contained { severity } else { severity.min(Severity::Warning) },
        confidence: best.confidence,
        args,
        affects: affected(scene, &chain.links),
        chain: chain.links,
        evidence: evidence.take(MOST_EVIDENCE).sorted_by_key(|evidence| is_retold(scene, evidence)).collect(),
        alternatives: if best.confidence == Confidence::Confirmed { Vec::new() } else { alternatives.collect() },
        replay: best.replay.clone(),
        changes: Vec::new(),
        began: roots().filter_map(|root| root.began).max_by_key(|&when| clock.age(when)),
        ended: best.ended.filter(|_| state == State::Resolved),
    }
}

/// A message that someone repeats in a sentence of their own proves less than the output itself.
fn is_retold(scene: &Scene<'_>, evidence: &Evidence) -> bool {
    let line = scene.cluster.sources.line(evidence.loc).unwrap_or("");
    scene.is_excerpt && line.chars().any(|c| !c.is_ascii() && c.is_alphabetic())
}

/// Symptoms that show a fault to be more than a risk.
fn is_harm(symptom: Symptom) -> bool {
    use Symptom::*;
    !matches!(symptom, PodAtRisk | ServiceWithoutEndpoints | ServiceUnreachable | DrainBlocked | Warning)
}

fn is_outage(symptom: Symptom) -> bool {
    use Symptom::*;
    matches!(symptom, WorkloadUnavailable | ServiceWithoutEndpoints | NodeNotReady | NodeUnderPressure | ApiUnavailable)
}

fn affected(scene: &Scene<'_>, links: &[Link]) -> Vec<ObjectRef> {
    let objects: BTreeSet<&ObjectRef> = links.iter().flat_map(|link| &link.objects).collect();
    let controllers: BTreeSet<&ObjectRef> =
        objects.iter().filter_map(|id| scene.pods.get(id)?.owner.as_ref()).collect();
    let owners = controllers.into_iter().flat_map(|controller| owners::chain(scene.cluster, controller.clone()));
    objects.into_iter().cloned().chain(owners).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Hurts folded into links: those with one parent link, symptom and kind share a link.
#[derive(Default)]
struct Chain<'g> {
    links: Vec<Link>,
    evidence: Vec<Evidence>,
    indexes: FxHashMap<(Option<usize>, Symptom, &'g str), usize>,
}

impl<'g> Chain<'g> {
    fn follow(
        &mut self,
        graph: &'g Graph,
        first: impl Iterator<Item = usize>,
        victims: impl Iterator<Item = &'g Hurt>,
    ) {
        let mut seen = FxHashSet::default();
        let mut queue: VecDeque<(usize, Option<usize>)> =
            first.filter(|&hurt| seen.insert(hurt)).map(|hurt| (hurt, None)).collect();
        while let Some((index, parent)) = queue.pop_front() {
            let link = self.add(&graph.hurts[index], parent, &graph.answers[index].proof);
            queue.extend(
                graph.effects[index].iter().filter(|&&effect| seen.insert(effect)).map(|&effect| (effect, Some(link))),
            );
        }
        let mut named: FxHashSet<&ObjectRef> = seen.iter().map(|&index| &graph.hurts[index].object).collect();
        for victim in victims.filter(|victim| named.insert(&victim.object)) {
            self.add(victim, None, &[]);
        }
        self.links.iter_mut().for_each(|link| link.objects.sort());
    }

    fn add(&mut self, hurt: &'g Hurt, parent: Option<usize>, proof: &[Evidence]) -> usize {
        let index = *self.indexes.entry((parent, hurt.symptom, &hurt.object.kind)).or_insert_with(|| {
            self.evidence.extend(proof.iter().take(2).chain(hurt.evidence.first()));
            self.links.push(Link { parent, symptom: hurt.symptom, objects: Vec::new(), status: hurt.status.clone() });
            self.links.len() - 1
        });
        if self.links[index].status != hurt.status && hurt.object.kind != "Pod" {
            self.links[index].status.clear();
        }
        self.links[index].objects.extend((!hurt.object.name.is_empty()).then(|| hurt.object.clone()));
        index
    }
}

/// The deepest of the hurts that lead to no root, with alike ones folded.
fn unexplained(graph: &Graph, findings: &[Finding]) -> Vec<Unexplained> {
    let named: FxHashSet<&ObjectRef> = findings.iter().flat_map(|f| f.affects.iter().chain(&f.object)).collect();
    let is_open = |index: usize| {
        let hurt = &graph.hurts[index];
        let is_side_effect = hurt.symptom == Symptom::Warning && named.contains(&hurt.object);
        !(graph.is_explained[index] || hurt.is_slight || is_side_effect)
    };
    let has_deeper = |index: usize| {
        let mut causes = graph.answers[index].because.iter().filter_map(|cause| graph.position(cause));
        graph.hurts[index].object.kind != "Pod" && causes.any(is_open)
    };
    let mut groups: BTreeMap<_, Unexplained> = BTreeMap::new();
    for hurt in
        (0..graph.hurts.len()).filter(|&index| is_open(index) && !has_deeper(index)).map(|index| &graph.hurts[index])
    {
        let id = &hurt.object;
        let family = if hurt.symptom == Symptom::Warning { "" } else { owners::name_stem(&id.name) };
        let group = groups.entry((hurt.symptom, &id.kind, &id.namespace, family, &hurt.status)).or_insert_with(|| {
            Unexplained {
                symptom: hurt.symptom,
                objects: Vec::new(),
                status: hurt.status.clone(),
                evidence: hurt.evidence.clone(),
            }
        });
        group.objects.extend((!id.name.is_empty()).then(|| id.clone()));
    }
    groups.into_values().collect()
}
