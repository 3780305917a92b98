//! Placeholders in sentences and in commands.

use inquest::catalog::Text;
use inquest::report::view::ObjectName;
use inquest::report::wording::{Value, Values, command, paragraph};
use inquest::report::{Language, Words};

fn object(kind: &str, group: &str, namespace: &str, name: &str) -> Value {
    Value::Object(ObjectName { kind: kind.into(), group: group.into(), namespace: namespace.into(), name: name.into() })
}

fn values() -> Values {
    Values::from_iter([
        ("claim", object("PersistentVolumeClaim", "", "shop", "data")),
        ("volume", object("Volume", "longhorn.io", "", "v1")),
        ("pod", object("Pod", "", "shop", "")),
        ("switch", "".into()),
        ("one", 1.into()),
        ("none", Value::List(Vec::new())),
        ("nodes", Value::List((1..=12).map(|number| format!("n{number}")).collect())),
        ("pair", Value::List(vec!["a".into(), "b c".into()])),
        ("braces", "{claim}".into()),
    ])
}

#[test]
fn the_first_variant_that_fits_is_filled() {
    let cases: [(&[&str], Option<&str>); 10] = [
        (&["{claim} is a {claim.kind} in {claim.namespace}"], Some("shop/data is a PersistentVolumeClaim in shop")),
        (&["{pod}", "{pod.name}", "{volume.namespace}", "a {pod.kind}"], Some("a Pod")),
        (&["{?absent}no", "{?switch}yes{switch}"], Some("yes")),
        (&["{!switch}no", "{!absent}yes"], Some("yes")),
        (&["{one} {one|pod|pods}, {pair|node|nodes}"], Some("1 pod, nodes")),
        (&["{nodes}"], Some("n1, n2, n3, n4, n5, n6, n7, n8 and 4 more")),
        (&["{{literal}} {\"json\": 1}"], Some("{literal} {\"json\": 1}")),
        (&["{braces}"], Some("{claim}")),
        (&["{none}"], None),
        (&["{absent|one|many}"], None),
    ];
    for (variants, expected) in cases {
        let text = Text::FirstThatFits(variants.iter().map(|&variant| variant.into()).collect());
        assert_eq!(Words::new(Language::En).of_cause("example/x", &text, &values()).as_deref(), expected);
    }
}

#[test]
fn an_untranslated_text_keeps_english_grammar() {
    let text = Text::One("{count} {count|pod|pods}".into());
    let values = Values::from_iter([("count", 21.into())]);
    assert_eq!(Words::new(Language::Ru).of_cause("vendor/x", &text, &values).unwrap(), "21 pods");
}

#[test]
fn sentences_are_joined_by_how_each_ends() {
    assert_eq!(
        paragraph(["One.", "", "二。", "It says: no", "Four."].into_iter().map(String::from)),
        "One. 二。It says: no. Four."
    );
}

#[test]
fn russian_has_three_plural_forms() {
    let say = |count: usize| Words::new(Language::Ru).say("{count} {count|log|logs}", [("count", count.into())]);
    assert_eq!([1, 2, 5, 11, 21, 112].map(say), ["1 лог", "2 лога", "5 логов", "11 логов", "21 лог", "112 логов"]);
}

#[test]
fn commands_take_real_names_or_words_in_capitals() {
    let cases: [(&[&str], &str); 8] = [
        (&["get {claim.kind} {claim.name} -n {claim.namespace}"], "get pvc data -n shop"),
        (&["get {volume.kind} {volume.name} -n {volume.namespace} -o yaml", "no"], "get volume.longhorn.io v1 -o yaml"),
        (&["logs {pod.name}", "get pods -n {pod.namespace}"], "get pods -n shop"),
        (&["logs {pod.name} -n {pod.namespace} -c {container}"], "logs POD -n shop -c CONTAINER"),
        (&["get {object.kind} {object.name} -n {object.namespace}"], "get KIND NAME"),
        (&["cordon {pair}"], "cordon a 'b c'"),
        (&["patch -p '{{\"name\":\"{claim.name}\"}}'"], "patch -p '{\"name\":\"data\"}'"),
        (&["ssh {claim.name} ls {pair}"], "ssh data ls PAIR"),
    ];
    for (variants, expected) in cases {
        assert_eq!(command(variants, &values()), expected);
    }
}

#[test]
fn no_value_adds_a_word_an_option_or_a_script() {
    let alphabet: Vec<char> = "ab-'\"`$;|&<>(){}*~#\\ !=é".chars().collect();
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..3000 {
        let value: String = (0..random.usize(1..6)).map(|_| alphabet[random.usize(..alphabet.len())]).collect();
        let values = Values::from_iter([("x", value.as_str().into())]);
        let words = shlex::split(&command(&["get {x} end"], &values)).unwrap();
        assert_eq!(words, ["get", if value.starts_with(['-', '=']) { "X" } else { &value }, "end"]);
        for script in ["sh -c 'ls {x}'", "sh -c \"ls {x}\""] {
            let line = command(&[script], &values);
            let inside = &line["sh -c 'ls ".len()..line.len() - 1];
            assert!(!inside.starts_with('-') && inside.chars().all(|c| "abX-=".contains(c)), "{line}");
        }
    }
}
