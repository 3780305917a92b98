//! Tells from a path which container's log a file is.

/// Names are empty where the path does not show them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ContainerLog {
    pub namespace: String,
    pub pod: String,
    pub container: String,
    pub previous: bool,
}

pub fn container_log(path: &str) -> Option<ContainerLog> {
    let parts: Vec<&str> = path.split(['/', '!']).collect();
    let [.., "logs", namespace, pod, file] = parts[..] else { return None };
    let stem = file.strip_suffix(".log")?;
    let container = stem.strip_suffix(".previous");
    Some(ContainerLog {
        namespace: namespace.into(),
        pod: pod.into(),
        container: container.unwrap_or(stem).into(),
        previous: container.is_some(),
    })
}
