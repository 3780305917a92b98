//! The why-graph: hurts point at deeper hurts and, in the end, at root causes.

mod explore;
mod findings;
mod rank;
mod root;

pub use rank::rank;
pub use root::{Proof, Root};

use super::scene::Scene;
use super::{Check, Diagnosis, Evidence, Missing, Symptom};
use crate::cluster::ObjectRef;

/// One object suffering in one way. Those two identify it.
#[derive(Clone, Debug)]
pub struct Hurt {
    pub symptom: Symptom,
    pub object: ObjectRef,
    pub status: String,
    pub evidence: Vec<Evidence>,
    /// Too slight to mention unless a cause is found.
    pub is_slight: bool,
}

impl Hurt {
    pub fn new(symptom: Symptom, object: &ObjectRef) -> Self {
        Self { symptom, object: object.clone(), status: String::new(), evidence: Vec::new(), is_slight: false }
    }

    pub fn status(self, status: &str) -> Self {
        Self { status: status.into(), ..self }
    }

    pub fn cite(mut self, proof: impl Proof) -> Self {
        self.evidence.extend(proof.evidence());
        self
    }

    pub fn slight(self, is_slight: bool) -> Self {
        Self { is_slight, ..self }
    }
}

/// An answer to "why does it hurt?".
#[derive(Clone, Debug, Default)]
pub struct Why {
    pub roots: Vec<Root>,
    pub because: Vec<Hurt>,
    /// The lines that tie this hurt to the deeper ones.
    pub proof: Vec<Evidence>,
    /// Stands in when the deeper hurts lead to no root.
    pub otherwise: Option<Root>,
    pub missing: Vec<Missing>,
}

impl Why {
    pub fn because(hurts: impl IntoIterator<Item = Hurt>) -> Self {
        Self { because: hurts.into_iter().collect(), ..Self::default() }
    }

    pub fn proved_by(mut self, proof: impl Proof) -> Self {
        self.proof.extend(proof.evidence());
        self
    }

    /// Makes a line the leading evidence of every root.
    pub fn proved_first(mut self, proof: impl Proof) -> Self {
        let evidence = proof.evidence();
        for root in self.roots.iter_mut().chain(&mut self.otherwise) {
            root.evidence.splice(..0, evidence);
        }
        self.proved_by(evidence)
    }

    /// The deeper hurts if there are any, with `root` to fall back on; or else `root` itself.
    pub fn or_root(self, root: Root) -> Self {
        if self.because.is_empty() { [self, root.into()].into_iter().collect() } else { self.otherwise(root) }
    }

    pub fn otherwise(self, root: impl Into<Option<Root>>) -> Self {
        Self { otherwise: self.otherwise.or(root.into()), ..self }
    }

    pub fn lacking(mut self, missing: impl IntoIterator<Item = Missing>) -> Self {
        self.missing.extend(missing);
        self
    }

    pub fn is_answer(&self) -> bool {
        !self.roots.is_empty() || !self.because.is_empty() || self.otherwise.is_some()
    }

    pub fn answer(self) -> Option<Self> {
        self.is_answer().then_some(self)
    }
}

impl From<Root> for Why {
    fn from(root: Root) -> Self {
        Self { roots: vec![root], ..Self::default() }
    }
}

/// Independent blockers.
impl FromIterator<Why> for Why {
    fn from_iter<I: IntoIterator<Item = Why>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), |mut all, part| {
            all.roots.extend(part.roots);
            all.because.extend(part.because);
            all.proof.extend(part.proof);
            all.missing.extend(part.missing);
            all.otherwise(part.otherwise)
        })
    }
}

pub fn explain(
    scene: &Scene<'_>,
    symptoms: &[Check<Hurt>],
    faults: &[Check<Root>],
    why: fn(&Scene<'_>, &Hurt) -> Why,
) -> Diagnosis {
    findings::conclude(scene, explore::Graph::explore(scene, symptoms, faults, why))
}
