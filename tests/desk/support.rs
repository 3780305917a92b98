//! A folder to work in, and small bundles to put in it.

use assert_cmd::Command;
use serde_json::Value;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const MANIFEST: &str = r#"{"format": "inquest-bundle", "version": 1, "collectedAt": "2026-03-02T10:15:00Z"}"#;

pub struct Desk(pub TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub error: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn file(self, path: &str, text: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// One of the project's files, under a short name.
    pub fn copy(self, name: &str, source: &str) -> Self {
        self.file(name, fs::read(Path::new(ROOT).join(source)).unwrap())
    }

    /// A bundle in our own format, with a list for each resource.
    pub fn bundle(self, name: &str, lists: &[(&str, &[String])]) -> Self {
        lists.iter().fold(self.file(&format!("{name}/manifest.json"), MANIFEST), |desk, (resource, objects)| {
            let items: Vec<Value> = objects.iter().map(|yaml| serde_yaml::from_str(yaml).unwrap()).collect();
            let list = serde_json::json!({"apiVersion": "v1", "items": items, "kind": "List"});
            desk.file(&format!("{name}/resources/{resource}.yaml"), serde_yaml::to_string(&list).unwrap())
        })
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inquest"));
        command.args(line.split(' ')).current_dir(self.0.path()).env_remove("INQUEST_BUNDLE");
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        outcome(&mut self.command(line))
    }

    #[track_caller]
    pub fn out(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!(outcome.status, 0, "{line}: {outcome:#?}");
        outcome.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.out(&format!("{line} -o json"))).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, words: &str) {
        let outcome = self.run(line);
        assert!(outcome.status == 2 && outcome.error.contains(words), "{line}: wanted {words:?} in {outcome:#?}");
    }
}

pub fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), error: text(output.stderr) }
}

/// An object in namespace `shop`, with the label `app` set to the start of its name.
pub fn object(kind: &str, name: &str, rest: &str) -> String {
    let (version, kind) = kind.split_once(' ').unwrap_or(("v1", kind));
    let app = name.split('-').next().unwrap();
    let namespace = if kind == "Node" { "" } else { "namespace: shop, " };
    format!(
        "apiVersion: {version}\nkind: {kind}\nmetadata: {{name: {name}, {namespace}uid: u-{name}, labels: {{app: {app}}}, \
         creationTimestamp: '2026-03-02T08:00:00Z'}}\n{rest}"
    )
}

fn pod(name: &str, is_ready: bool, state: &str) -> String {
    let ready = if is_ready { "True" } else { "False" };
    let rest = format!(
        "spec: {{nodeName: n1, containers: [{{name: app, image: app}}]}}\nstatus: {{phase: Running, conditions: \
         [{{type: Ready, status: '{ready}'}}], containerStatuses: [{{name: app, ready: {is_ready}, {state}}}]}}"
    );
    object("Pod", name, &rest)
}

pub fn healthy_pod(name: &str) -> String {
    pod(name, true, "restartCount: 0, state: {running: {startedAt: '2026-03-02T08:00:00Z'}}")
}

pub fn waiting_pod(name: &str, reason: &str) -> String {
    pod(name, false, &format!("restartCount: 0, state: {{waiting: {{reason: {reason}}}}}"))
}

/// `end` is the reason for which its last run ended.
pub fn crashing_pod(name: &str, end: &str) -> String {
    let last = format!("lastState: {{terminated: {{exitCode: 1, reason: {end}, finishedAt: '2026-03-02T10:14:00Z'}}}}");
    pod(name, false, &format!("restartCount: 5, state: {{waiting: {{reason: CrashLoopBackOff}}}}, {last}"))
}

pub fn event(kind: &str, name: &str, reason: &str, message: &str) -> String {
    let rest = format!(
        "involvedObject: {{kind: {kind}, name: {name}, namespace: shop}}\ntype: Warning\nreason: {reason}\n\
         message: {message:?}\ncount: 6\nfirstTimestamp: '2026-03-02T10:05:00Z'\nlastTimestamp: '2026-03-02T10:14:30Z'"
    );
    object("Event", &format!("{name}.1"), &rest)
}

pub fn ids(findings: &Value) -> Vec<&str> {
    findings.as_array().unwrap().iter().map(|finding| finding["id"].as_str().unwrap()).collect()
}
