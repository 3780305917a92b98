//! A rule that could not work is refused, with its file and line.

use crate::support::Desk;

const SOUND: &str = "\
id: acme/fault
severity: critical
title: Fault {code} in {pod.name}
signatures:
  - in: log
    explains: container-run
    regex: 'ACME-(?<code>\\d+)'
conditions:
  - kind: Database
    when: object.status.phase.startsWith('Fail') && has(object.spec) && object.?x.orValue([]).all(i, i > 0)
    pods: {app: web}
";

#[test]
fn each_mistake() {
    Desk::new().file("r/a.yaml", SOUND).out("explain --rules r");
    let mistakes = [
        ("severity:", "severty:", "2: unknown key \"severty\"; did you mean \"severity\"?"),
        ("severity: critical\n", "", "1: the key \"severity\" is missing"),
        ("critical", "fatal", "2: unknown severity \"fatal\"; expected one of: info, warning, critical"),
        ("regex:", "regexp:", "7: unknown key \"regexp\"; did you mean \"regex\"?"),
        (
            "container-run",
            "container-ran",
            "6: unknown kind of symptom \"container-ran\"; did you mean \"container-run\"?",
        ),
        ("container-run", "nothing", "6: `nothing` is for built-in checks"),
        ("\\d+)", "\\d+", "7: bad regex: unclosed group"),
        ("\\d+)", "\\d+)|", "7: bad regex: it matches even an empty line"),
        ("&& has", "&& && has", "10: conditions[0].when: bad expression"),
        ("object.status", "self.status", "10: conditions[0].when: bad expression: \"self\" is unknown"),
        ("startsWith", "beginsWith", "10: conditions[0].when: bad expression: there is no function \"beginsWith\""),
        ("{app: web}", "app=web", "11: bad expression"),
        ("kind: Database", "kind: databases", "9: write the kind as the object does"),
        ("{code}", "{cod}", "3: nothing fills the placeholder {cod}; did you mean \"code\"?"),
        ("{pod.name}", "{pod.image}", "3: nothing fills the placeholder {pod.image}"),
        ("title: Fault ", "title: ", "3: "),
        (
            "acme/fault",
            "container/exits",
            "1: duplicate id \"container/exits\": it is already that of a built-in cause",
        ),
        ("in: log", "in: file", "5: `in: file` needs a `path`"),
        ("explains: container-run", "path: a.log", "6: `path` goes with `in: file`"),
        ("explains: container-run", "path: 'a[.log'", "6: bad path"),
        ("acme/fault", "fault", "1: an id is family/name"),
        (
            "explains: container-run",
            "alternatives: [container/exit]",
            "6: no cause has the id \"container/exit\"; did you mean",
        ),
        ("pods: {app: web}", "pods: {app: web}\nexamples: [{name: x, expect: found}]", "12: an example has either"),
        (
            "pods: {app: web}",
            "pods: {app: web}\nexamples: [{name: x, expect: found, files: {../x: y}}]",
            "12: a file's path must be relative",
        ),
        ("pods: {app: web}", "pods: {app: web}\n---\nid: a/b", "13: a file holds one rule"),
    ];
    for (sound, mistaken, message) in mistakes {
        Desk::new()
            .file("r/a.yaml", SOUND.replacen(sound, mistaken, 1))
            .refuses("rules test r", &format!("a.yaml:{message}"));
    }
}

#[test]
fn mistakes_of_a_folder() {
    let with = |path, text| Desk::new().file(path, text);
    with("r/a.yaml", SOUND)
        .file("r/b.yml", SOUND)
        .refuses("analyze x --rules r", "b.yml:1: duplicate id \"acme/fault\": it is already that of r");
    with("r/a.yaml", "id: a/b\nseverity: info\ntitle: x").refuses("rules test r", "a.yaml:1: the rule has neither");
    with("r/a.yaml", "# to do").refuses("rules test r", "a.yaml:1: the file is empty");
    with("r/a.yaml", SOUND).file("r/b.examples.yaml", "[]").refuses("rules test r", "examples of no rule");
    with("r/notes.txt", "").refuses("analyze x --rules r", "r holds no rule");
    Desk::new().refuses("diff a b --rules r", "cannot read the rules in r");
}
