//! Puts the finding that matters most first.

use crate::catalog::{Catalog, Confidence, Severity};
use crate::diagnose::{Finding, Symptom};
use std::cmp::Reverse;

pub fn rank(findings: &mut [Finding], catalog: &Catalog) {
    findings.sort_by_cached_key(|finding| {
        let usual = catalog.cause(&finding.id).map(|cause| cause.severity);
        let is_firm = finding.confidence > Confidence::Possible;
        let weight = (finding.severity, is_firm, harm(finding), usual, finding.confidence);
        (finding.severity == Severity::Info, finding.state, Reverse(weight), finding.id.clone(), finding.object.clone())
    });
}

fn harm(finding: &Finding) -> usize {
    let weight = |symptom| match symptom {
        Symptom::ApiUnavailable => 100,
        Symptom::NodeNotReady | Symptom::NodeUnderPressure => 30,
        Symptom::WorkloadUnavailable => 10,
        Symptom::ServiceWithoutEndpoints | Symptom::ServiceUnreachable | Symptom::RouteBroken => 5,
        Symptom::PodAtRisk | Symptom::Warning => 0,
        _ => 1,
    };
    finding.chain.iter().map(|link| weight(link.symptom) * link.objects.len().max(1)).sum()
}
