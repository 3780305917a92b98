//! Symptoms as sentences, and a chain of them as a tree.

use super::{Narrator, namespaces};
use crate::cluster::ObjectRef;
use crate::diagnose::{Link, Symptom, Unexplained};
use crate::report::view::{LinkView, ObjectName, SymptomView, UnexplainedView};
use crate::report::wording::{Value, command};
use itertools::Itertools;

const NAMED_OBJECTS: usize = 2;

impl Narrator<'_> {
    /// The links in depth-first order, so that each follows the one that led to it.
    pub(super) fn links(&self, chain: &[Link]) -> Vec<LinkView> {
        let parent_of = |index: usize| chain[index].parent.filter(|&parent| parent < index);
        let children = (0..chain.len()).rev().into_group_map_by(|&index| parent_of(index));
        let below = |parent| children.get(&parent).into_iter().flatten().copied();
        let mut pending = below(None).map(|index| (index, None, 1)).collect_vec();
        let mut links = Vec::new();
        while let Some((index, parent, depth)) = pending.pop() {
            pending.extend(below(Some(index)).map(|child| (child, Some(links.len()), depth + 1)));
            let link = &chain[index];
            links.push(LinkView { parent, depth, symptom: self.symptom(link.symptom, &link.objects, &link.status) });
        }
        links
    }

    pub fn unexplained(&self, unexplained: &Unexplained) -> UnexplainedView {
        let symptom = self.symptom(unexplained.symptom, &unexplained.objects, &unexplained.status);
        let check = symptom.objects.iter().find(|object| !object.name.is_empty()).map(describe_command);
        UnexplainedView {
            namespaces: namespaces(&symptom.objects),
            evidence: self.cite(&unexplained.evidence).quotes,
            check,
            symptom,
        }
    }

    pub(super) fn symptom(&self, symptom: Symptom, ids: &[ObjectRef], status: &str) -> SymptomView {
        let objects = self.objects(ids);
        let count = objects.len().max(1);
        let (usual_kind, predicate) = self.predicate(symptom, count);
        let kind = objects.first().map(|object| &*object.kind).filter(|kind| !kind.is_empty()).unwrap_or(usual_kind);
        let subject = match (count, kind) {
            (_, "") => self.words.word("An object"),
            (1, _) => kind.into(),
            _ => self.counted(count, kind),
        };
        let paths = objects.iter().map(ObjectName::path).filter(|path| !path.is_empty()).collect_vec();
        let (names, status) = (self.words.list_some(&paths, NAMED_OBJECTS), self.text(status));
        let who = match (count, names.is_empty()) {
            (1, true) if kind == "API" => self.words.word("The API"),
            (1, true) if !kind.is_empty() => self.words.say("An unnamed {kind}", [("kind", kind.into())]),
            (_, true) => subject.clone(),
            (1, false) => format!("{subject} {names}"),
            _ => format!("{subject} ({names})"),
        };
        let text =
            self.words.say("{subject} {predicate}", [("subject", who.into()), ("predicate", (&*predicate).into())]);
        let text = if predicate.contains(&status.to_lowercase()) { text } else { format!("{text} ({status})") };
        SymptomView { symptom: kebab_case(&format!("{symptom:?}")), text, subject, names, predicate, status, objects }
    }

    /// The kind that usually has a symptom, and the end of the sentence about it.
    fn predicate(&self, symptom: Symptom, count: usize) -> (&'static str, String) {
        let say = |text| self.words.say(text, [("count", count.into())]);
        match symptom {
            Symptom::NodeNotReady => ("Node", say("{count|is|are} not ready")),
            Symptom::NodeUnderPressure => ("Node", say("{count|is|are} short of resources")),
            Symptom::ClaimUnbound => ("PersistentVolumeClaim", say("{count|is|are} not bound")),
            Symptom::VolumeUnusable => ("PersistentVolume", say("cannot be used")),
            Symptom::PodUnscheduled => ("Pod", say("cannot be scheduled")),
            Symptom::PodCannotStart => ("Pod", say("cannot start")),
            Symptom::PodCrashing => ("Pod", say("{count|keeps|keep} crashing")),
            Symptom::PodNotReady => ("Pod", say("{count|is|are} not ready")),
            Symptom::PodEvicted => ("Pod", say("{count|was|were} evicted")),
            Symptom::PodFailed => ("Pod", say("failed")),
            Symptom::PodRestarted => ("Pod", say("restarted")),
            Symptom::PodLogsErrors => ("Pod", say("{count|logs|log} errors")),
            Symptom::PodAtRisk => ("Pod", say("{count|is|are} at risk")),
            Symptom::PodsNotCreated => ("", say("cannot create pods")),
            Symptom::WorkloadUnavailable => ("", say("{count|is|are} unavailable")),
            Symptom::WorkloadDegraded => ("", say("{count|is|are} short of replicas")),
            Symptom::RolloutStuck => ("Deployment", say("cannot finish rolling out")),
            Symptom::JobFailed => ("Job", say("failed")),
            Symptom::ServiceWithoutEndpoints => ("Service", say("{count|has|have} no ready endpoints")),
            Symptom::ServiceUnreachable => ("Service", say("cannot be reached")),
            Symptom::RouteBroken => ("Ingress", say("cannot route traffic")),
            Symptom::WebhookFailing => ("Webhook", say("cannot be called")),
            Symptom::ApiUnavailable => ("API", say("{count|is|are} unavailable")),
            Symptom::RequestRefused => ("", say("{count|was|were} refused by the API server")),
            Symptom::DeletionStuck => ("", say("{count|is|are} stuck in deletion")),
            Symptom::DrainBlocked => ("Node", say("cannot be drained")),
            Symptom::NotScaling => ("HorizontalPodAutoscaler", say("cannot scale")),
            Symptom::Warning => ("", say("{count|reports|report} a problem")),
        }
    }
}

pub(super) fn describe_command(object: &ObjectName) -> String {
    let values = [("object", Value::Object(object.clone()))].into_iter().collect();
    command(&["kubectl describe {object.kind} {object.name} -n {object.namespace}"], &values)
}

pub(super) fn kebab_case(name: &str) -> String {
    let letters = name.char_indices().flat_map(|(offset, letter)| {
        (offset > 0 && letter.is_ascii_uppercase()).then_some('-').into_iter().chain([letter.to_ascii_lowercase()])
    });
    letters.collect()
}
