//! The model as findings. No I/O and no prose.

mod finding;

pub use finding::*;

use crate::catalog::Catalog;
use crate::cluster::Cluster;

pub fn diagnose(_cluster: &Cluster, _catalog: &Catalog) -> Diagnosis {
    Diagnosis::default()
}
