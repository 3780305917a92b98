//! Why the API refuses a request, whether a person's or a controller's.

use super::graph::{Hurt, Root, Why};
use super::scene::{Clue, MINUTE, Origin, Scene};
use super::{State, Symptom, config, near, network};
use crate::catalog::{Confidence, Stage};
use crate::cluster::{Kind, Lookup, Object, ObjectRef, owners, quantity};
use itertools::Itertools;

const QUOTA: &str = "admission/quota-exceeded";

pub fn hurts(scene: &Scene<'_>) -> Vec<Hurt> {
    let refused =
        scene.clues_to(Stage::Request).filter(|(_, clue)| clue.origin != Origin::ContainerLog).map(|(id, _)| id);
    // A Deployment repeats the condition of its ReplicaSet.
    let deployments = scene.cluster.live("Deployment").filter(|_| scene.cluster.all("ReplicaSet").is_empty());
    let controllers = scene.cluster.live("ReplicaSet").chain(deployments);
    let failing = controllers.filter(|own| own.condition("ReplicaFailure").get("status").is_true()).map(|own| &own.id);
    refused.chain(failing).unique().filter_map(|id| hurt(scene, id)).collect()
}

/// The refusals that still stand, the latest first.
fn refusals<'a>(scene: &Scene<'a>, id: &ObjectRef) -> Vec<Clue<'a>> {
    let object = scene.cluster.object(id).filter(|object| object.is_live());
    let mut clues = object.map_or(Vec::new(), |object| scene.read(object.condition("ReplicaFailure").get("message")));
    let is_satisfied =
        object.is_some_and(|object| has_all_pods(scene, object)) || (id.kind == "ReplicaSet" && scene.is_absent(id));
    let created = scene
        .events(id)
        .filter(|event| event.reason == "SuccessfulCreate")
        .map(|event| (scene.recency(event.last), event.loc))
        .max();
    let is_ready = |top: &Object| {
        top.id != *id
            && top
                .at("spec.replicas")
                .int()
                .is_some_and(|wants| wants > 0 && top.at("status.updatedReplicas").int() >= Some(wants))
    };
    let is_satisfied = is_satisfied
        || (object.is_none() && scene.cluster.object(&owners::top(scene.cluster, id)).is_some_and(is_ready));
    let stands = |clue: &&Clue<'a>| match clue.origin {
        Origin::Pasted => true,
        // A controller backs off for up to a quarter of an hour.
        _ => {
            !is_satisfied
                && scene.is_fresh(clue, 30 * MINUTE)
                && (object.is_some() || created.is_none_or(|created| created <= (scene.recency(clue.time), clue.loc)))
        }
    };
    let told = scene.clues(id).iter().filter(|clue| clue.origin != Origin::ContainerLog).filter(stands);
    clues.extend(
        told.sorted_by_key(|clue| std::cmp::Reverse((scene.recency(clue.time), clue.loc, clue.weight()))).cloned(),
    );
    clues.retain(|clue| clue.stage() == Stage::Request);
    clues
}

fn has_all_pods(scene: &Scene<'_>, workload: &Object) -> bool {
    let status = workload.at("status");
    match workload.id.kind.as_str() {
        "DaemonSet" => status
            .get("currentNumberScheduled")
            .int()
            .zip(status.get("desiredNumberScheduled").int())
            .is_some_and(|(has, wants)| has >= wants && has > 0),
        "Job" => scene.pods.owned_by(&workload.id).next().is_some() || status.get("succeeded").int() > Some(0),
        "CronJob" => false,
        _ => workload.at("spec.replicas").int().is_some_and(|wants| status.get("replicas").int().unwrap_or(0) >= wants),
    }
}

pub fn hurt(scene: &Scene<'_>, id: &ObjectRef) -> Option<Hurt> {
    let clue = refusals(scene, id).into_iter().next()?;
    let is_controllers = clue.origin != Origin::Pasted || clue.text.contains("Error creating");
    let symptom = if is_controllers && owners::WORKLOAD_KINDS.contains(&id.kind.as_str()) {
        Symptom::PodsNotCreated
    } else {
        Symptom::RequestRefused
    };
    Some(Hurt::new(symptom, id).cite(&clue))
}

pub fn why(scene: &Scene<'_>, hurt: &Hurt) -> Why {
    let clues = refusals(scene, &hurt.object);
    let heaviest = clues
        .iter()
        .filter(|clue| !clues.iter().any(|other| other.text == clue.text && other.weight() > clue.weight()));
    let distinct = heaviest.unique_by(|clue| clue.hit.cause());
    // A controller repeats one request, whose latest refusal counts. A person may have made several.
    let most = if hurt.symptom == Symptom::PodsNotCreated { 1 } else { usize::MAX };
    distinct.take(most).map(|clue| explain(scene, &hurt.object, clue)).collect()
}

pub fn explain<'a>(scene: &Scene<'a>, requester: &ObjectRef, clue: &Clue<'a>) -> Why {
    let pods_owner = scene.pods.get(requester).and_then(|pod| scene.workload_of(pod));
    let workload = pods_owner.unwrap_or_else(|| owners::top(scene.cluster, requester));
    let namespace =
        [requester.namespace.as_str(), clue.get("namespace")].into_iter().find(|name| !name.is_empty()).unwrap_or("");
    let root = Root::of_clue(clue).on(&workload).object("owner", &workload).text("namespace", namespace);
    let root = if owners::WORKLOAD_KINDS.contains(&workload.kind.as_str()) {
        root.object("workload", &workload)
    } else {
        root
    };
    let root = if was_applied_later(scene, requester, clue) { root.state(State::Resolved) } else { root };
    let template = scene
        .cluster
        .object(&workload)
        .or_else(|| scene.cluster.object(requester))
        .map(|object| object.template().get("spec"));
    let named = |kind: &str, namespace: &str, field: &str| {
        let missing = ObjectRef::new(kind, namespace, clue.get("name"));
        let near = near::nearest(&missing.name, scene.names(kind, namespace));
        root.clone()
            .object("missing", &missing)
            .maybe("near", near)
            .cite(template.map(|spec| spec.get(field)))
            .shared_by(&missing)
    };
    match clue.hit.cause() {
        QUOTA => {
            let quota = ObjectRef::new("ResourceQuota", namespace, clue.get("name"));
            let resource = clue.get("requested").split('=').next().unwrap_or("");
            let hard = scene.cluster.object(&quota).map(|quota| quota.at("status.hard").get(resource));
            let root = root.object("quota", &quota).cite(hard);
            if scene.cluster.object(&quota).is_some() { root.on(&quota) } else { root.shared_by(&quota) }.into()
        }
        "admission/service-account-not-found" => named("ServiceAccount", namespace, "serviceAccountName").into(),
        "admission/class-not-found" if clue.hit.name() == "runtime" => {
            named("RuntimeClass", "", "runtimeClassName").into()
        }
        "admission/class-not-found" => named("PriorityClass", "", "priorityClassName").into(),
        "admission/webhook-denied" if clue.text.ends_with(':') => {
            // Policy engines put their reasons on the lines that follow.
            let following = scene.cluster.sources.lines_from(clue.loc).skip(1).take(8).map(str::trim);
            let reasons = following
                .take_while(|line| line.is_ascii() && !line.starts_with(['$', '`', '#']))
                .filter(|line| !line.is_empty());
            root.text("message", reasons.into_iter().join(" ")).into()
        }
        "admission/webhook-unavailable" => why_webhook_fails(scene, clue, root),
        "config/mount-without-volume" | "config/duplicate-merge-key" => {
            config::duplicate::why_refused(scene, requester, clue, root).into()
        }
        _ => root.into(),
    }
}

/// A transcript goes on to `deployment.apps/web configured`.
fn was_applied_later(scene: &Scene<'_>, id: &ObjectRef, clue: &Clue<'_>) -> bool {
    let outcomes =
        ["created", "configured", "replaced", "serverside-applied"].map(|outcome| format!("/{} {outcome}", id.name));
    let lines = scene
        .cluster
        .logs
        .iter()
        .filter(|log| clue.origin == Origin::Pasted && log.file == clue.loc.file)
        .flat_map(|log| &log.tail);
    let is_its = |text: &str| {
        text.to_lowercase().starts_with(&id.bare_kind().to_lowercase())
            && outcomes.iter().any(|end| text.ends_with(end))
    };
    lines.filter(|line| line.loc > clue.loc).any(|line| is_its(line.text.trim()))
}

fn why_webhook_fails(scene: &Scene<'_>, clue: &Clue<'_>, root: Root) -> Why {
    let webhook = clue.get("webhook");
    let configurations = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"]
        .into_iter()
        .flat_map(|kind| scene.cluster.live(kind));
    let configured =
        configurations.map(|all| (all, all.at("webhooks").find("name", webhook))).find(|(_, own)| own.exists());
    let by_reference = configured.map(|(_, own)| own.at("clientConfig.service")).filter(|service| service.exists());
    let by_url = || {
        let host = clue.text.split_once("https://")?.1.split([':', '/', '"']).next()?;
        crate::cluster::address::service_named(scene.cluster, "", host)
    };
    let service = by_reference
        .map(|service| ObjectRef::new("Service", service.get("namespace").str(), service.get("name").str()))
        .or_else(by_url);
    let root = root
        .key(webhook)
        .flag("certificate", clue.text.contains("x509"))
        .flag("timeout", clue.text.contains("deadline exceeded") || clue.text.contains("Timeout"));
    let root = configured
        .iter()
        .fold(root, |root, (all, own)| root.object("configuration", &all.id).cite(own.get("failurePolicy")));
    let Some(service) = service else { return root.into() };
    let is_missing =
        scene.is_absent(&service) || clue.text.contains(&format!("service \"{}\" not found", service.name));
    let blamed = configured.map_or(&service, |(all, _)| &all.id);
    let root = root.object("service", &service).flag("missing", is_missing).on(blamed);
    let deeper = match scene.cluster.lookup("Service", &service.namespace, &service.name) {
        Lookup::Present(service) => network::service::hurt(scene, service).into_iter().collect(),
        // Without the Service, pods of its namespace that bear its name are the best guess at its backends.
        Lookup::Unknown => {
            let stem = service.name.split('-').next().unwrap_or("");
            let pods = scene.pods.named_like(&service.namespace, stem).iter().filter(|pod| !pod.has_ended());
            pods.map(|pod| super::pod::hurt(scene, pod)).collect::<Option<Vec<_>>>().unwrap_or_default()
        }
        Lookup::Absent(_) => Vec::new(),
    };
    Why::because(deeper).proved_by(clue).or_root(root)
}

/// Only a manifest shows an object that a quota kept from being created: no event is left behind.
pub fn quota_faults(scene: &Scene<'_>) -> Vec<Root> {
    let kinds = ["Service", "PersistentVolumeClaim", "ConfigMap", "Secret", "Pod"];
    let intended = kinds.into_iter().flat_map(|kind| scene.cluster.all(kind)).filter(|object| !object.is_live());
    intended.filter_map(|object| refused_by_quota(scene, &object.id)).collect()
}

/// A quota that has no room for an object that is known to be absent.
pub fn refused_by_quota(scene: &Scene<'_>, id: &ObjectRef) -> Option<Root> {
    let mut quotas =
        scene.cluster.in_namespace("ResourceQuota", &id.namespace).filter(|quota| quota.is_live()).peekable();
    quotas.peek().filter(|_| scene.is_absent(id))?;
    let manifest = scene.cluster.object(id);
    let plural = Kind::named(&id.kind)?.plural;
    let mut needs = vec![(plural.to_owned(), 1000), (format!("count/{plural}"), 1000)];
    if let Some(spec) = manifest.map(|manifest| manifest.at("spec")) {
        needs.extend(
            quantity::parse(spec.at("resources.requests.storage").str()).map(|size| ("requests.storage".into(), size)),
        );
        needs.extend(
            matches!(spec.get("type").str(), "NodePort" | "LoadBalancer").then(|| ("services.nodeports".into(), 1000)),
        );
        needs.extend((spec.get("type").str() == "LoadBalancer").then(|| ("services.loadbalancers".into(), 1000)));
    }
    quotas.find_map(|quota| {
        let (resource, needed) = needs.iter().find(|(resource, needed)| {
            let amount = |side: &str| quantity::parse(quota.at("status").get(side).get(resource).str());
            amount("used").zip(amount("hard")).is_some_and(|(used, hard)| used + needed > hard)
        })?;
        let (used, hard) = (quota.at("status.used").get(resource), quota.at("status.hard").get(resource));
        let root = Root::new(QUOTA, Confidence::Likely)
            .on(&quota.id)
            .object("quota", &quota.id)
            .object("owner", id)
            .text("namespace", &id.namespace);
        let root = root
            .text("requested", format!("{resource}={}", quantity::format(resource, *needed)))
            .flag("inferred", true);
        let root = root
            .text("used", format!("{resource}={}", used.str()))
            .text("limited", format!("{resource}={}", hard.str()));
        let root = root.cite(hard).cite(used).cite(manifest.map(Object::loc));
        Some(if manifest.is_some() {
            root.touching([Hurt::new(Symptom::RequestRefused, id)])
        } else {
            root.state(State::Latent)
        })
    })
}
