//! A root cause as a check states it, before equal ones merge.

use super::Hurt;
use crate::catalog::{Confidence, Severity};
use crate::cluster::{ObjectRef, Pod, owners};
use crate::diagnose::scene::{Clue, Scene};
use crate::diagnose::{Arg, Args, Evidence, Missing, Replay, State};
use crate::syntax::{Field, Loc, When};

#[derive(Clone, Debug)]
pub struct Root {
    pub id: String,
    pub confidence: Confidence,
    pub object: Option<ObjectRef>,
    /// Roots with one id and one key are one finding.
    pub key: String,
    /// What to blame when the roots that merge name different objects. Without it, the first one's.
    pub shared: Option<Option<ObjectRef>>,
    pub state: State,
    /// Without it, the cause's own.
    pub severity: Option<Severity>,
    pub args: Args,
    pub evidence: Vec<Evidence>,
    pub alternatives: Vec<String>,
    pub replay: Option<Replay>,
    /// Objects that it touches without any question leading here.
    pub victims: Vec<Hurt>,
    pub missing: Vec<Missing>,
    pub began: Option<When>,
    pub ended: Option<When>,
}

impl Root {
    pub fn new(id: &str, confidence: Confidence) -> Self {
        Self {
            id: id.into(),
            confidence,
            object: None,
            key: String::new(),
            shared: None,
            state: State::Active,
            severity: None,
            args: Args::new(),
            evidence: Vec::new(),
            alternatives: Vec::new(),
            replay: None,
            victims: Vec::new(),
            missing: Vec::new(),
            began: None,
            ended: None,
        }
    }

    /// What a signature says by itself.
    pub fn of_clue(clue: &Clue<'_>) -> Self {
        let signature = &clue.hit.pattern.signature;
        let root = Self::new(clue.hit.cause(), signature.confidence).or_else(&signature.alternatives);
        Self { began: clue.since, ..root }.quoting(clue)
    }

    /// Takes a clue's line, captures and name.
    pub fn quoting(self, clue: &Clue<'_>) -> Self {
        let root = self.text("message", clue.excerpt()).cite(clue);
        let root = if clue.hit.name().is_empty() {
            root
        } else {
            root.flag(&format!("by_{}", clue.hit.name().replace('-', "_")), true)
        };
        clue.hit.captures.iter().fold(root, |root, (name, value)| root.text(name, value))
    }

    /// The same facts under another cause.
    pub fn recast(self, id: &str, confidence: Confidence) -> Self {
        Self { id: id.into(), confidence, alternatives: Vec::new(), ..self }
    }

    pub fn sure(self, confidence: Confidence) -> Self {
        let alternatives = if confidence == Confidence::Confirmed { Vec::new() } else { self.alternatives };
        Self { confidence, alternatives, ..self }
    }

    pub fn on(self, object: &ObjectRef) -> Self {
        Self { key: object.to_string(), object: (!object.name.is_empty()).then(|| object.clone()), ..self }
    }

    /// Blames the pod's workload, or the pod where the input shows no owner.
    pub fn on_pod(self, scene: &Scene<'_>, pod: &Pod<'_>) -> Self {
        let root = self.about_pod(scene, pod);
        match scene.workload_of(pod) {
            Some(workload) => root.on(&workload),
            None => root.on(&pod.id).key(format!("{}/{}", pod.namespace(), owners::name_stem(pod.name()))),
        }
    }

    /// Gives the texts the pod's names.
    pub fn about_pod(self, scene: &Scene<'_>, pod: &Pod<'_>) -> Self {
        let root = self.object("pod", &pod.id).text("node", scene.node_name(pod)).text("namespace", pod.namespace());
        let workload = scene.workload_of(pod);
        let root = root.object("owner", workload.as_ref().unwrap_or(&pod.id));
        let is_stateful = workload.as_ref().is_some_and(|workload| workload.kind == "StatefulSet");
        workload.iter().fold(root.flag("stateful", is_stateful), |root, workload| root.object("workload", workload))
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// Merges with every root of this cause that has `object` in common, and then blames that.
    pub fn shared_by(self, object: &ObjectRef) -> Self {
        if object.name.is_empty() {
            return self;
        }
        let blamed = self.object.or_else(|| Some(object.clone()));
        Self { key: object.to_string(), shared: Some(Some(object.clone())), object: blamed, ..self }
    }

    /// Merges on something outside the cluster, and then blames no object.
    pub fn shared_outside(self, key: &str) -> Self {
        if key.is_empty() { self } else { Self { key: key.into(), shared: Some(None), ..self } }
    }

    pub fn state(self, state: State) -> Self {
        Self { state, ..self }
    }

    pub fn severity(self, severity: Severity) -> Self {
        Self { severity: Some(severity), ..self }
    }

    pub fn or_else(mut self, ids: &[impl AsRef<str>]) -> Self {
        self.alternatives.extend(ids.iter().map(|id| id.as_ref().to_owned()));
        self
    }

    pub fn cite(mut self, proof: impl Proof) -> Self {
        self.evidence.extend(proof.evidence());
        self
    }

    pub fn cite_first(mut self, proof: impl Proof) -> Self {
        self.evidence.splice(..0, proof.evidence());
        self
    }

    pub fn since(self, began: Option<When>) -> Self {
        Self { began: began.or(self.began), ..self }
    }

    pub fn touching(mut self, victims: impl IntoIterator<Item = Hurt>) -> Self {
        self.victims.extend(victims);
        self
    }

    pub fn lacking(mut self, missing: impl IntoIterator<Item = Missing>) -> Self {
        self.missing.extend(missing);
        self
    }

    pub fn arg(mut self, name: &str, value: Option<Arg>) -> Self {
        self.args.extend(value.map(|value| (name.to_owned(), value)));
        self
    }

    /// Empty text is no value.
    pub fn text(self, name: &str, value: impl AsRef<str>) -> Self {
        let value = value.as_ref();
        self.arg(name, (!value.is_empty()).then(|| Arg::Text(value.into())))
    }

    pub fn maybe(self, name: &str, value: Option<impl AsRef<str>>) -> Self {
        value.into_iter().fold(self, |root, value| root.text(name, value))
    }

    pub fn flag(self, name: &str, is_set: bool) -> Self {
        self.arg(name, is_set.then(|| Arg::Text(String::new())))
    }

    pub fn count(self, name: &str, value: impl Into<Option<i64>>) -> Self {
        self.arg(name, value.into().map(Arg::Count))
    }

    pub fn object(self, name: &str, id: &ObjectRef) -> Self {
        self.arg(name, (!id.name.is_empty()).then(|| Arg::Object(id.clone())))
    }

    /// Repeats are dropped.
    pub fn list(self, name: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        let values: Vec<String> =
            itertools::Itertools::unique(values.into_iter().map(|value| value.to_string())).collect();
        self.arg(name, (!values.is_empty()).then(|| Arg::List(values.into())))
    }

    /// Adds the values and lines of a root that was worked out once for many pods.
    pub fn with(mut self, shared: &Self) -> Self {
        self.args.extend(shared.args.clone());
        self.evidence.extend(&shared.evidence);
        self
    }

    /// A root that only gathers values and lines, for [`Self::with`].
    pub fn details() -> Self {
        Self::new("", Confidence::Possible)
    }
}

/// Something that can be cited. What the input does not show cites nothing.
pub trait Proof {
    fn evidence(self) -> Option<Evidence>;
}

impl Proof for Evidence {
    fn evidence(self) -> Option<Evidence> {
        (self.loc.line > 0).then_some(self)
    }
}

impl Proof for Loc {
    fn evidence(self) -> Option<Evidence> {
        Evidence { loc: self, time: None }.evidence()
    }
}

impl Proof for Field<'_> {
    fn evidence(self) -> Option<Evidence> {
        self.exists().then(|| self.loc()).evidence()
    }
}

impl Proof for &Clue<'_> {
    fn evidence(self) -> Option<Evidence> {
        Evidence { loc: self.loc, time: self.time }.evidence()
    }
}

impl<P: Proof> Proof for Option<P> {
    fn evidence(self) -> Option<Evidence> {
        self?.evidence()
    }
}
