//! `inquest diff`.

use crate::support::{Desk, crashing_pod, healthy_pod, ids, object};
use serde_json::json;

const READ_ONLY: &str = "OSError: [Errno 30] Read-only file system: '/tmp/app.pid'\n";

fn disk() -> Desk {
    Desk::new()
        .copy("old.tar.gz", "tests/desk/fixtures/disk-pressure.tar.gz")
        .copy("new.tar.gz", "tests/cases/cluster-disk-recovered/input.tar.gz")
}

#[test]
fn a_node_that_recovered() {
    let desk = disk();
    insta::assert_snapshot!(desk.out("diff old.tar.gz new.tar.gz"));
    let backwards = desk.json("diff new.tar.gz old.tar.gz");
    assert_eq!(ids(&backwards["new"]), ["node/disk-pressure"]);
    assert!(backwards["warnings"][0].as_str().unwrap().contains("collected later"));
    let same = desk.json("diff old.tar.gz old.tar.gz");
    assert_eq!(
        (ids(&same["remaining"]), &same["gone"], &same["changes"]),
        (vec!["node/disk-pressure"], &json!([]), &json!([]))
    );
}

#[test]
fn every_format_in_every_language() {
    let desk = disk();
    for (language, heading) in
        [("en", "New findings"), ("ja", "新たな検出"), ("ko", "새로 발견된 항목"), ("ru", "Новые находки")]
    {
        desk.out(&format!("diff new.tar.gz old.tar.gz --lang {language} -o d.html -o d.md -o d.txt"));
        for file in ["d.html", "d.md", "d.txt"] {
            let text = std::fs::read_to_string(desk.0.path().join(file)).unwrap();
            assert!(text.contains(heading) && text.contains("disk-pressure:NoSchedule"), "{language} {file}");
        }
    }
    desk.refuses("diff old.tar.gz new.tar.gz -o d.pdf", "names no format");
}

#[test]
fn settings_without_churn_or_secrets() {
    let side = |desk: Desk, name: &str, version: u32| {
        let container = format!(
            "{{name: app, image: 'web:{version}', args: [--password, argpw{version}x], env: [{{name: DB_PASSWORD, value: envpw{version}x}}]}}"
        );
        let web = object(
            "apps/v1 Deployment",
            "web",
            &format!(
                "spec: {{template: {{spec: {{containers: [{container}]}}}}}}\nstatus: {{observedGeneration: {version}}}"
            ),
        );
        let web = web.replace(
            "uid:",
            &format!(
                "resourceVersion: '{version}', annotations: {{deployment.kubernetes.io/revision: '{version}'}}, uid:"
            ),
        );
        let pod = healthy_pod(&format!("web-{version}"))
            .replace("uid:", "ownerReferences: [{kind: ReplicaSet, name: web}], uid:");
        let file = format!(
            "data: {{app.ini: \"size = 1\\npassword = filepw{version}x\\nmode = <b>{version}</b>\\n\", key{version}: v}}"
        );
        let secret = object("Secret", "login", &format!("data: {{user: c2VjcmV0{version}AAA}}"));
        let node = format!(
            "status: {{nodeInfo: {{kubeletVersion: v1.3{version}.0}}, conditions: [{{type: Ready, status: 'True', lastHeartbeatTime: '2026-03-02T10:1{version}:00Z'}}]}}"
        );
        let maps = [object("ConfigMap", "settings", &file), object("ConfigMap", &format!("extra{version}"), "")];
        let nodes = ["n1", "n2"].map(|name| object("Node", name, &node));
        desk.bundle(
            name,
            &[
                ("deployments.apps", &[web]),
                ("pods", &[pod]),
                ("configmaps", &maps),
                ("secrets", &[secret]),
                ("nodes", &nodes),
            ],
        )
    };
    let desk = side(side(Desk::new(), "old", 1), "new", 2);
    insta::assert_snapshot!(desk.out("diff old new"));
    for format in ["text", "markdown", "html", "json"] {
        let out = desk.out(&format!("diff old new -o {format}"));
        assert!(!["pw1x", "pw2x", "c2Vj"].iter().any(|secret| out.contains(secret)), "{out}");
    }
    assert!(!desk.out("diff old new -o html").contains("<b>2"));
}

#[test]
fn what_one_side_did_not_collect_is_neither_added_nor_fixed() {
    let (ill, map) = ([crashing_pod("web-0", "Error")], [object("ConfigMap", "settings", "")]);
    let desk = Desk::new()
        .bundle("full", &[("pods", &ill), ("configmaps", &map)])
        .file("full/logs/shop/web-0/app.log", READ_ONLY)
        .bundle("no-logs", &[("pods", &ill), ("configmaps", &map)])
        .bundle("no-pods", &[("services", &[])])
        .bundle("fixed", &[("pods", &[healthy_pod("web-0")])]);
    let found = desk.json("analyze full");
    let found = ids(&found["findings"]);
    for thin in ["no-logs", "no-pods"] {
        let (after, before) = (desk.json(&format!("diff full {thin}")), desk.json(&format!("diff {thin} full")));
        for diff in [&after, &before] {
            assert_eq!([&diff["gone"], &diff["new"], &diff["changes"]], [&json!([]); 3], "{thin}: {diff:#}");
        }
        assert_eq!([ids(&after["unchecked"]), ids(&after["remaining"])].concat(), found, "{thin}");
    }
    // A pod that is well needs no log to prove it.
    let fixed = desk.json("diff full fixed");
    assert_eq!((ids(&fixed["gone"]), &fixed["uncompared"]), (found, &json!(["ConfigMap"])));
}

#[test]
fn one_state_in_two_forms_has_no_changes() {
    let pairs = [("claims", "claims-text/input.txt"), ("containers", "containers-dump/input.tar.gz")];
    for (case, other) in pairs {
        let desk = Desk::new()
            .copy("a", &format!("tests/cases/cluster-{case}/input.tar.gz"))
            .copy("b", &format!("tests/cases/cluster-{other}"));
        for line in ["diff a b", "diff b a"] {
            let diff = desk.json(line);
            assert_eq!(
                (ids(&diff["new"]), ids(&diff["gone"]), &diff["changes"]),
                (vec![], vec![], &json!([])),
                "{case} {line}"
            );
        }
    }
}
