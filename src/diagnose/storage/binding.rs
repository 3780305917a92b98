//! Replays the binder for a claim that nothing will provision.

use crate::catalog::Confidence;
use crate::cluster::binder::{self, Mismatch};
use crate::cluster::{Lookup, Object, Selector};
use crate::diagnose::graph::{Root, Why};
use crate::diagnose::scene::{Clue, Scene};
use crate::diagnose::{Refusal, Replay, ReplayRow, near};
use crate::syntax::Field;
use itertools::Itertools;

const VOLUME: &str = "PersistentVolume";
const NO_VOLUME: &str = "storage/no-volume";
const NO_CLASS: &str = "storage/class-not-found";
const NO_DEFAULT: &str = "storage/no-default-class";

fn cause(mismatch: Mismatch) -> &'static str {
    match mismatch {
        Mismatch::Claimed => "storage/volume-already-claimed",
        Mismatch::Capacity => "storage/volume-capacity-mismatch",
        Mismatch::AccessModes | Mismatch::VolumeMode => "storage/volume-access-mode-mismatch",
        Mismatch::Selector => "storage/volume-selector-mismatch",
        Mismatch::Class => "storage/volume-class-mismatch",
    }
}

/// The causes that are left when all that is known is that a claim is unbound.
pub fn unknown(root: Root) -> Root {
    root.flag("unexplained", true).or_else(&[
        NO_CLASS,
        "storage/provisioner-unavailable",
        NO_VOLUME,
        "storage/provisioning-failed",
    ])
}

pub fn why<'a>(scene: &Scene<'a>, claim: Option<&'a Object>, class: &str, clue: Option<&Clue<'a>>) -> Why {
    let cluster = scene.cluster;
    let named = claim.and_then(|claim| claim.at("spec.volumeName").non_empty());
    let volumes = cluster.all(VOLUME).iter().filter(|volume| named.is_none_or(|name| volume.name() == name));
    let is_listed = cluster.listing(VOLUME, "").is_some();
    let mut tried: Vec<(&Object, Vec<Mismatch>)> = match claim {
        Some(claim) => volumes
            .filter(|volume| volume.is_live() || !is_listed)
            .map(|volume| (volume, binder::mismatches(claim, volume)))
            .collect(),
        None => Vec::new(),
    };
    tried.sort_by_key(|(volume, mismatches)| distance(volume, mismatches));
    let nearest = claim
        .zip(tried.first())
        .filter(|(claim, (volume, mismatches))| named.is_some() || is_meant(claim, volume, mismatches, &tried));
    let told = clue.filter(|clue| clue.hit.pattern.signature.confidence == Confidence::Confirmed);
    let mut why: Why = match (nearest, told) {
        (Some((claim, (volume, mismatches))), _) if !mismatches.is_empty() => {
            let confidence =
                if claim.is_live() && volume.is_live() { Confidence::Confirmed } else { Confidence::Likely };
            let blame = |mismatch: &Mismatch| mismatch_root(claim, volume, *mismatch, confidence).cite(clue).into();
            mismatches.iter().unique_by(|mismatch| cause(**mismatch)).map(blame).collect()
        }
        (_, Some(told)) => Root::of_clue(told).into(),
        // It fits in all that the input shows, so it fails in something that the input does not.
        (Some((claim, (volume, _))), _)
            if !binder::requested(claim).exists() || !claim.at("spec.selector").is_absent() =>
        {
            let mut hidden = [Mismatch::Capacity, Mismatch::AccessModes, Mismatch::Selector].map(cause);
            hidden.rotate_right(usize::from(claim.at("spec.selector").exists()));
            Root::new(hidden[0], Confidence::Possible)
                .or_else(&hidden)
                .object("volume", &volume.id)
                .flag("unexplained", true)
                .cite(clue)
                .cite(volume.loc())
                .into()
        }
        (Some(_), _) => Why::default(),
        _ => without_candidate(scene, claim, class, clue, named).into_iter().map(Why::from).collect(),
    };
    if let Some(claim) = claim.filter(|_| !tried.is_empty()) {
        why.roots.iter_mut().for_each(|root| root.replay = Some(table(claim, &tried)));
    }
    why.lacking(scene.unlisted(VOLUME, "")).lacking(scene.unlisted("StorageClass", ""))
}

fn distance(volume: &Object, mismatches: &[Mismatch]) -> u32 {
    let cost = |mismatch: &Mismatch| match mismatch {
        Mismatch::Claimed if volume.at("status.phase").str() == "Bound" => 7,
        Mismatch::Claimed => 1,
        Mismatch::Class => 10,
        _ => 2,
    };
    mismatches.iter().map(cost).sum()
}

/// Whether someone made this volume for this claim, rather than for something else.
fn is_meant(claim: &Object, volume: &Object, mismatches: &[Mismatch], all: &[(&Object, Vec<Mismatch>)]) -> bool {
    let is_dynamic = volume.annotation("pv.kubernetes.io/provisioned-by").exists() || volume.name().starts_with("pvc-");
    if mismatches.contains(&Mismatch::Claimed) {
        return mismatches.len() == 1 && !is_dynamic;
    }
    let stem = |name: &str| {
        name.split('-').filter(|word| !matches!(*word, "pv" | "pvc" | "claim" | "volume" | "data")).join("-")
    };
    let are_namesakes = stem(claim.name()).len() >= 3 && stem(volume.name()).contains(&stem(claim.name()));
    let is_only_free = all.iter().filter(|(_, mismatches)| !mismatches.contains(&Mismatch::Claimed)).count() == 1;
    let is_near_class = near::nearest(binder::class_field(claim).str(), [binder::class_field(volume).str()]).is_some();
    !mismatches.contains(&Mismatch::Class)
        || (mismatches.len() == 1 && (are_namesakes || is_only_free || is_near_class))
}

/// The claim's field and the volume's.
fn sides<'a>(claim: &'a Object, volume: &'a Object, mismatch: Mismatch) -> (&'static str, Field<'a>, Field<'a>) {
    match mismatch {
        Mismatch::Claimed => ("claimRef", Field::unknown(), volume.at("spec.claimRef.name")),
        Mismatch::Capacity => ("capacity", binder::requested(claim), volume.at("spec.capacity.storage")),
        Mismatch::AccessModes => ("accessModes", claim.at("spec.accessModes"), volume.at("spec.accessModes")),
        Mismatch::VolumeMode => ("volumeMode", claim.at("spec.volumeMode"), volume.at("spec.volumeMode")),
        Mismatch::Selector => ("selector", claim.at("spec.selector"), volume.at("metadata.labels")),
        Mismatch::Class => ("storageClassName", binder::class_field(claim), binder::class_field(volume)),
    }
}

fn refusal(claim: &Object, volume: &Object, mismatch: Mismatch) -> Refusal {
    let (filter, wants, has) = sides(claim, volume, mismatch);
    let (wants, has) = match mismatch {
        Mismatch::Claimed => (
            String::new(),
            [volume.at("spec.claimRef.namespace").str(), has.str()].iter().filter(|part| !part.is_empty()).join("/"),
        ),
        Mismatch::AccessModes => (wants.texts().join(", "), has.texts().join(", ")),
        Mismatch::VolumeMode => [wants, has].map(|mode| mode.non_empty().unwrap_or("Filesystem").to_owned()).into(),
        Mismatch::Selector => (Selector::of(wants).to_string(), Selector::of_map(has).to_string()),
        Mismatch::Capacity | Mismatch::Class => (wants.str().into(), has.str().into()),
    };
    Refusal { filter, wants, has }
}

fn mismatch_root(claim: &Object, volume: &Object, mismatch: Mismatch, confidence: Confidence) -> Root {
    let (Refusal { wants, has, .. }, (_, asked, offered)) =
        (refusal(claim, volume, mismatch), sides(claim, volume, mismatch));
    let phase = volume.at("status.phase");
    let root =
        Root::new(cause(mismatch), confidence).object("volume", &volume.id).text("wants", wants).text("has", has);
    let root = root.cite(asked.items().next()).cite(asked).cite(offered.items().next()).cite(offered);
    let root = root.text("reclaim", volume.at("spec.persistentVolumeReclaimPolicy").str());
    if mismatch == Mismatch::Claimed { root.flag("released", phase.str() != "Bound").cite(phase) } else { root }
}

fn table(claim: &Object, tried: &[(&Object, Vec<Mismatch>)]) -> Replay {
    let refusals = |(volume, mismatches): &(&Object, Vec<Mismatch>)| {
        // Who holds each taken volume would make every row different.
        let fold = |refusal: Refusal| {
            if refusal.filter == "claimRef" && volume.name() != tried[0].0.name() {
                Refusal { has: "Bound".into(), ..refusal }
            } else {
                refusal
            }
        };
        (
            mismatches.iter().map(|&mismatch| fold(refusal(claim, volume, mismatch))).collect::<Vec<_>>(),
            volume.name().to_owned(),
        )
    };
    let rows: Vec<_> = tried.iter().map(refusals).collect();
    let mut names = rows.iter().map(|(refusals, name)| (refusals, name.clone())).into_group_map();
    let rows = rows.iter().filter_map(|(refusals, _)| {
        Some(ReplayRow { candidates: names.remove(refusals)?.into(), refusals: refusals.clone() })
    });
    Replay { subject: claim.id.clone(), rows: rows.collect() }
}

/// No volume in the input was meant for the claim.
fn without_candidate(
    scene: &Scene<'_>,
    claim: Option<&Object>,
    class: &str,
    clue: Option<&Clue<'_>>,
    named: Option<&str>,
) -> Option<Root> {
    let cluster = scene.cluster;
    let volumes = cluster.listing(VOLUME, "");
    let classes = || scene.names("StorageClass", "");
    let static_causes = [Mismatch::Capacity, Mismatch::AccessModes, Mismatch::Selector, Mismatch::Claimed].map(cause);
    let sure_if_listed =
        |root: Root| if volumes.is_some() { root.sure(Confidence::Confirmed) } else { root.or_else(&static_causes) };
    let no_volume = || {
        let root =
            Root::new(NO_VOLUME, if volumes.is_some() { Confidence::Likely } else { Confidence::Possible }).cite(clue);
        sure_if_listed(
            root.maybe("wants", claim.and_then(|claim| binder::requested(claim).text())).maybe("named", named),
        )
    };
    let told = |cause: &str| clue.is_some_and(|clue| clue.hit.cause() == cause);
    let is_classless =
        told(NO_DEFAULT) || claim.is_some_and(|claim| class.is_empty() && !binder::class_field(claim).is_unknown());
    if named.is_some() && volumes.is_some() {
        return Some(no_volume().cite(claim.map(|claim| claim.at("spec.volumeName"))));
    }
    if is_classless {
        let declines_class = claim.is_some_and(|claim| binder::class_field(claim).text() == Some(""));
        let default = cluster.live("StorageClass").find(|class| binder::is_default(class));
        let root = Root::new(NO_DEFAULT, Confidence::Likely)
            .cite(clue)
            .list("classes", classes())
            .maybe("storage_class", classes().exactly_one().ok());
        return Some(match default {
            _ if declines_class => no_volume().flag("classless", true),
            Some(default) => no_volume()
                .flag("classless", true)
                .text("default", default.name())
                .sure(Confidence::Likely)
                .or_else(&[NO_DEFAULT]),
            None if volumes.and(cluster.listing("StorageClass", "")).is_some() => root.sure(Confidence::Confirmed),
            None if clue.is_none()
                && cluster.listing("StorageClass", "").is_none()
                && !scene.seems_listed("StorageClass") =>
            {
                unknown(root.sure(Confidence::Possible))
            }
            None => root.or_else(&[NO_VOLUME, cause(Mismatch::Class), static_causes[0], static_causes[1]]),
        });
    }
    let lookup = cluster.lookup("StorageClass", "", class);
    let is_missing = matches!(lookup, Lookup::Absent(_))
        || (matches!(lookup, Lookup::Unknown) && scene.seems_listed("StorageClass"));
    if told(NO_CLASS) && !matches!(lookup, Lookup::Present(_)) || !class.is_empty() && is_missing {
        let root = Root::new(NO_CLASS, Confidence::Likely)
            .cite(clue)
            .list("classes", classes())
            .maybe("near", near::nearest(class, classes()).filter(|_| classes().count() > 1));
        return Some(if told(NO_CLASS) || matches!(lookup, Lookup::Absent(_)) { sure_if_listed(root) } else { root });
    }
    match lookup {
        Lookup::Present(class) if class.at("provisioner").exists() => Some(no_volume().cite(class.at("provisioner"))),
        _ if told(NO_VOLUME) => Some(no_volume()),
        _ if clue.is_some() || scene.is_excerpt => Some(
            unknown(Root::new(if class.is_empty() { NO_DEFAULT } else { NO_CLASS }, Confidence::Possible)).cite(clue),
        ),
        _ => None,
    }
}
