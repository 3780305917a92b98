//! Why an image cannot be pulled.

use super::graph::{Root, Why};
use super::pod::Patient;
use super::scene::Clue;
use crate::catalog::{Confidence, Stage};

const UNAUTHORIZED: &str = "image/unauthorized";

pub fn why(patient: &Patient<'_, '_>) -> Why {
    let is_verdict = |clue: &&Clue<'_>| clue.weight() >= 0;
    let latest = patient.clues_to(Stage::ImagePull).find(is_verdict);
    let innermost = latest.and_then(|latest| {
        patient.clues_to(Stage::ImagePull).filter(|clue| clue.text == latest.text).min_by_key(|clue| -clue.weight())
    });
    if let Some(clue) = innermost {
        return root_of(patient, clue).into();
    }
    let guess = match (patient.ailment.status.trim_start_matches("Init:"), missing_secret(patient)) {
        ("InvalidImageName" | "ErrImageNeverPull", _) => patient.root("image/not-found", Confidence::Confirmed),
        ("RegistryUnavailable", _) => patient.root("image/registry-unreachable", Confidence::Likely),
        (_, Some(clue)) => patient.root_of(clue).or_else(&["image/not-found"]),
        _ => {
            let ids = [UNAUTHORIZED, "image/registry-unreachable", "image/registry-tls", "image/rate-limited"];
            patient.root("image/not-found", Confidence::Possible).flag("unexplained", true).or_else(&ids)
        }
    };
    let hint = patient.clues_to(Stage::ImagePull).next();
    let guess = with_image(patient, guess.cite(patient.ailment.field).cite(hint), hint.map_or("", |clue| clue.text));
    Why::default().otherwise(guess).lacking(patient.missing_description())
}

pub fn root_of<'a>(patient: &Patient<'_, 'a>, clue: &Clue<'a>) -> Root {
    let mut root = patient.root_of(clue);
    if let Some(secret) = missing_secret(patient).filter(|_| root.id == UNAUTHORIZED || clue.hit.name() == "denied") {
        let confidence = root.confidence;
        root = root.recast(UNAUTHORIZED, confidence).text("secret", secret.get("secret")).cite(secret);
        let holders = patient.scene.namesakes("Secret", secret.get("secret")).into_iter();
        root = root.list("elsewhere", holders.map(|other| other.namespace()));
    }
    let secrets = patient.pod.spec("imagePullSecrets");
    let root = root
        .flag("no_secrets", secrets.is_absent())
        .list("secrets", secrets.items().map(|secret| secret.get("name").str()));
    with_image(patient, root, clue.text)
}

fn missing_secret<'p, 'a>(patient: &'p Patient<'_, 'a>) -> Option<&'p Clue<'a>> {
    patient.clues.iter().find(|clue| clue.is(UNAUTHORIZED, "missing-secret"))
}

/// Names the image, and merges with the other pods that the same image or registry stops.
fn with_image(patient: &Patient<'_, '_>, root: Root, message: &str) -> Root {
    let declared = patient.container().spec("image");
    let quoted = ["image \"", "reference \"", "image tag \""]
        .iter()
        .find_map(|marker| message.split_once(marker)?.1.split('"').next());
    let image: String = quoted.or(declared.text()).unwrap_or("").split_whitespace().collect();
    let registry = match image.split_once('/') {
        Some((host, _)) if host.contains(['.', ':']) || host == "localhost" => host,
        _ if image.is_empty() => "",
        _ => "docker.io",
    };
    let root = root.text("image", &image).text("registry", registry).flag("sandbox", message.contains("sandbox"));
    let root = root.cite(Some(declared).filter(|declared| declared.str() == image));
    match root.id.as_str() {
        "image/registry-unreachable" | "image/registry-tls" | "image/rate-limited" => root.shared_outside(registry),
        UNAUTHORIZED if !registry.is_empty() => root.shared_outside(&format!("{registry} {}", patient.pod.namespace())),
        _ => root.shared_outside(&image),
    }
}
