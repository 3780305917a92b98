//! Runs `collectors/node.sh` on nodes: here, over SSH, or through a privileged pod.

use super::NODE_SCRIPT;
use super::manifest::{Failure, Outcome, Record};
use super::plan::Name;
use super::process::Call;
use super::scope::{Scope, items};
use super::session::Session;
use super::settings::NodeAccess;
use super::survey::{Node, Survey};
use anyhow::{anyhow, ensure};
use serde_json::{Value, json};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::time::{Duration, Instant};

const MAX_NODES: usize = 10;
const SCRIPT_TIME: Duration = Duration::from_secs(300);
const MAX_FILE: u64 = 64 << 20;
const SHELL: [&str; 4] = ["sh", "-s", "--", "--stdout"];
const SYSTEM_PATH: &str = "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/snap/bin";

pub(super) fn check_names(session: &Session, survey: &Survey) -> anyhow::Result<()> {
    let settings = session.settings;
    for name in &settings.nodes {
        Name::try_from(name.clone()).map_err(|error| anyhow!(error))?;
        let is_known = survey.nodes.is_empty() || survey.nodes.iter().any(|node| node.name == *name);
        ensure!(is_known, "the cluster has no node {name:?}");
    }
    let is_local = matches!(settings.node_access, Some(NodeAccess::Local));
    ensure!(!is_local || settings.nodes.len() <= 1, "--node-access local reads this machine only, so give --node once");
    Ok(())
}

pub(super) fn visit(session: &Session, scope: &Scope, survey: &Survey) {
    let settings = session.settings;
    let mut names: Vec<&str> = settings.nodes.iter().map(String::as_str).collect();
    if names.is_empty() && (settings.kubelet_stats || settings.node_access.is_some()) {
        let troubled = survey.troubled_nodes();
        names.extend(troubled.iter().take(MAX_NODES).map(|node| node.name.as_str()));
        if (names.is_empty() || troubled.len() > MAX_NODES) && !matches!(settings.node_access, Some(NodeAccess::Local))
        {
            let note = format!(
                "Visited {} of {} nodes with trouble; --node NAME chooses others.",
                names.len(),
                troubled.len()
            );
            session.results().notes.push(note);
        }
    }
    if settings.kubelet_stats {
        session.each("kubelet stats", &names, |_, name| {
            let call = session.kubectl.kubelet_stats(name);
            let record = session.record_of(&call, &format!("nodes/{name}/stats-summary.json"), None);
            session.keep_answer(record, 0, session.ask(&call));
        });
    }
    let Some(access) = &settings.node_access else { return };
    if matches!(access, NodeAccess::Local) {
        names = vec![settings.nodes.first().map_or("", String::as_str)];
    }
    session.each("nodes", &names, |_, name| {
        let node = survey.nodes.iter().find(|node| node.name == *name);
        let run = |call: Call| (session.ask_within(&call, SCRIPT_TIME).complete(), call);
        let (tarball, call) = match access {
            NodeAccess::Local => run(local()),
            NodeAccess::Ssh { user } => {
                run(ssh(user.as_deref(), node.and_then(|node| node.address.as_deref()).unwrap_or(name)))
            }
            NodeAccess::Debug { image, namespace } => {
                let namespace = namespace.as_deref().unwrap_or(&scope.context_namespace);
                let pod = DebugPod::new(namespace, name, image, node.is_some_and(|node| needs_priority(node, survey)));
                (pod.run_script(session, node), pod.exec(session))
            }
        };
        let unpacked = tarball.and_then(|tarball| {
            unpack(session, &tarball, name, survey)
                .map_err(|error| Outcome::Failed.because(format!("node.sh gave no archive: {error}")))
        });
        let folder = format!("nodes/{}", unpacked.as_deref().unwrap_or(name));
        let record: Record = session.record_of(&call, &folder, None);
        session.results().records.push(record.ended(unpacked.map(drop)));
    });
}

pub(super) fn local() -> Call {
    Call { input: NODE_SCRIPT.into(), ..Call::new(SHELL) }
}

/// Never asks for a password, since nobody would see the prompt.
pub(super) fn ssh(user: Option<&str>, address: &str) -> Call {
    let shell = SHELL.join(" ");
    let remote = format!("sh -c 'if [ $(id -u) = 0 ]; then exec {shell}; else exec sudo -n {shell}; fi'");
    let login = user.into_iter().flat_map(|user| ["-l", user]);
    let words = ["ssh", "-o", "BatchMode=yes", "-o", "ConnectTimeout=10"]
        .into_iter()
        .chain(login)
        .chain(["--", address, &remote]);
    Call { input: NODE_SCRIPT.into(), ..Call::new(words) }
}

/// A kubelet under pressure admits only critical pods. On a full node it would evict another to make room for one.
fn needs_priority(node: &Node, survey: &Survey) -> bool {
    let running = survey.pods.iter().filter(|pod| pod.node == node.name && !pod.has_ended);
    let sees_all_pods = running.clone().any(|pod| pod.namespace == "kube-system");
    node.is_under_pressure && sees_all_pods && running.count() + 1 < node.pod_capacity
}

/// The pod's name is ours before it exists, so that it can be deleted whatever happens. `kubectl debug` picks its own.
pub(super) struct DebugPod<'a> {
    pub namespace: &'a str,
    pub name: String,
    pub manifest: Value,
}

impl<'a> DebugPod<'a> {
    pub fn new(namespace: &'a str, node: &str, image: &str, is_critical: bool) -> Self {
        let name = format!("inquest-node-{:012x}", RandomState::new().hash_one(node) >> 16);
        let lifetime = 2 * SCRIPT_TIME.as_secs();
        let manifest = json!({
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {"name": name, "labels": {"app.kubernetes.io/managed-by": "inquest"}},
            "spec": {
                "nodeName": node,
                "hostPID": true,
                "hostNetwork": true,
                "automountServiceAccountToken": false,
                "restartPolicy": "Never",
                "activeDeadlineSeconds": lifetime,
                "terminationGracePeriodSeconds": 0,
                "priorityClassName": is_critical.then_some("system-node-critical"),
                "tolerations": [{"operator": "Exists"}],
                "containers": [{
                    "name": "node",
                    "image": image,
                    "command": ["sleep", lifetime.to_string()],
                    "securityContext": {"privileged": true, "runAsUser": 0},
                }],
            },
        });
        Self { namespace, name, manifest }
    }

    pub fn path(&self) -> String {
        format!("/api/v1/namespaces/{}/pods/{}", self.namespace, self.name)
    }

    pub fn exec_words() -> Vec<&'static str> {
        ["nsenter", "-t", "1", "-m", "-u", "--", "/usr/bin/env", SYSTEM_PATH].into_iter().chain(SHELL).collect()
    }

    fn exec(&self, session: &Session) -> Call {
        Call { input: NODE_SCRIPT.into(), ..session.kubectl.exec(self.namespace, &self.name, &Self::exec_words()) }
    }

    fn run_script(&self, session: &Session, node: Option<&Node>) -> Result<Vec<u8>, Failure> {
        if session.time_left().is_zero() {
            return Err(Outcome::Skipped.because("the --deadline had passed"));
        }
        let created = session.ask(&session.kubectl.create_pod(self.namespace, &self.manifest)).result;
        if let Some(refusal) = created.clone().err().filter(|failure| failure.outcome == Outcome::Forbidden) {
            return Err(refusal);
        }
        let tarball = created
            .and_then(|()| self.wait_until_running(session, node))
            .and_then(|()| session.ask_within(&self.exec(session), SCRIPT_TIME).complete());
        let delete = session.kubectl.delete_pod(self.namespace, &self.name);
        if let Err(failure) = session.ask(&delete).result.or_else(|_| session.ask(&delete).result) {
            session.results().notes.push(format!(
                "A pod may be left ({}). Delete it with: {}",
                failure.detail,
                delete.shown()
            ));
        }
        tarball.map_err(|failure| {
            if failure.outcome == Outcome::NotServed { Outcome::Failed.because(failure.detail) } else { failure }
        })
    }

    fn wait_until_running(&self, session: &Session, node: Option<&Node>) -> Result<(), Failure> {
        let started = Instant::now();
        loop {
            let pod = session.ask(&session.kubectl.raw(&self.path())).json()?;
            let status = &pod["status"];
            let waiting =
                items(&status["containerStatuses"]).next().map_or(status, |container| &container["state"]["waiting"]);
            let message =
                status["message"].as_str().or(waiting["message"].as_str()).unwrap_or("its kubelet gives no reason");
            let lacks_image = waiting["reason"].as_str().is_some_and(|reason| reason.contains("Image"));
            match status["phase"].as_str() {
                Some("Running") => return Ok(()),
                Some("Failed" | "Succeeded") => {
                    return Err(Outcome::Failed.because(format!("the debug pod ended: {message}")));
                }
                _ if lacks_image => return Err(Outcome::Failed.because(format!("choose another --image: {message}"))),
                _ if started.elapsed() < session.settings.call_timeout => {
                    std::thread::sleep(Duration::from_millis(700))
                }
                _ if node.is_some_and(|node| !node.is_ready) => {
                    return Err(
                        Outcome::Timeout.because("the node is not Ready and starts no pod; use --node-access ssh")
                    );
                }
                _ => return Err(Outcome::Timeout.because(format!("the debug pod did not start: {message}"))),
            }
        }
    }
}

/// Keeps the script's files, and returns the node's name. Without one given, it is the cluster's name for the host.
fn unpack(session: &Session, tarball: &[u8], name: &str, survey: &Survey) -> io::Result<String> {
    // A login script may print before the archive starts.
    let start = memchr::memmem::find(tarball, &[0x1f, 0x8b, 8]).unwrap_or(0);
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&tarball[start..]));
    let mut node = None;
    for entry in archive.entries()? {
        let entry = entry?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let mut parts = path.rsplit('/').map(|part| Name::try_from(part.to_owned()));
        let (Some(Ok(Name(file))), Some(Ok(Name(host)))) = (parts.next(), parts.next()) else { continue };
        let same_host = survey
            .nodes
            .iter()
            .find(|node| node.name == host)
            .or_else(|| survey.nodes.iter().find(|node| node.name.split('.').next() == host.split('.').next()));
        let name = if name.is_empty() { same_host.map_or(&host, |node| &node.name) } else { name };
        let mut content = Vec::new();
        entry.take(MAX_FILE).read_to_end(&mut content)?;
        session.keep(&format!("nodes/{name}/{file}"), 0, session.pack(&String::from_utf8_lossy(&content)));
        node = Some(name.to_owned());
    }
    node.ok_or_else(|| io::Error::other("it is empty"))
}
