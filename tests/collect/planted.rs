//! Secrets for the redactor and for `node.sh` to find. Each holds the same marker.

pub const MARKER: &str = "Pl4nted";
/// What both must mask.
const COMMON: &str = include_str!("fixtures/planted.log");
pub const MORE: &str = include_str!("fixtures/planted-more.log");
pub const YAML: &str = include_str!("fixtures/planted.yaml");
pub const KEPT: &str = include_str!("fixtures/kept.txt");

/// The tokens are put together here, so that no secret scanner stops at the fixtures.
pub fn log() -> String {
    let tokens =
        ["AKIA", "ghp_", "glpat-", "xoxb-", "AIza"].map(|prefix| format!("found {prefix}{}\n", MARKER.repeat(5)));
    COMMON.to_owned() + &tokens.concat()
}

pub fn audit_log(seconds: i64) -> String {
    let head = format!("msg=audit({seconds}.123:456):");
    let title = hex::encode_upper(format!("app\0--password\0{MARKER}80"));
    let spaced = hex::encode_upper(format!("--token={MARKER}81 x"));
    format!(
        "type=AVC {head} avc:  denied  {{ write }} for  pid=4242 comm=\"app\" name=\"data\" dev=\"sdb\" ino=2 \
         scontext=system_u:system_r:container_t:s0:c12,c34 tcontext=system_u:object_r:container_file_t:s0:c5,c6 \
         tclass=dir permissive=0\n\
         type=EXECVE {head} argc=4 a0=\"app\" a1=\"--password\" a2=\"{MARKER}82\" a3={spaced}\n\
         type=PROCTITLE {head} proctitle={title}\n"
    )
}

#[track_caller]
pub fn assert_none_in(text: &str) {
    let in_hex = hex::encode_upper(MARKER);
    let leaks: Vec<_> = text.lines().filter(|line| line.contains(MARKER) || line.contains(&in_hex)).collect();
    assert!(leaks.is_empty(), "{leaks:#?}");
}
