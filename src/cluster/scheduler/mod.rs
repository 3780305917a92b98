//! The scheduler's filters, replayed for one pod on every node.

mod demand;
mod load;
pub mod message;
mod neighbours;
mod placement;
mod volumes;

pub use demand::{Demand, Requests};
pub use placement::Placement;
pub use volumes::{VolumeDemand, VolumeNeed, csi_driver};

use super::node::CORDON_TAINT;
use super::{Cluster, Node, Pods};
use load::Load;
use neighbours::{Neighbours, Repeller};
use rayon::prelude::*;

/// Why a node refuses a pod. An index points into the node's taints or the [`Demand`]'s lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Obstacle {
    Cordoned,
    Taint(u16),
    NodeSelector,
    NodeAffinity,
    HostPort(u16),
    /// With whether the node would be too small even if it were empty.
    Resource(u16, bool),
    /// Another pod holds a ReadWriteOncePod claim.
    ClaimInUse(u16),
    AttachLimit(u16),
    VolumeAffinity(u16),
    /// With whether the node lacks the topology label.
    Spread(u16, bool),
    PodAffinity(u16),
    PodAntiAffinity(u16),
    /// The anti-affinity of a pod that is already there.
    Repelled,
}

impl Obstacle {
    /// The name of the upstream plugin.
    pub fn filter(self) -> &'static str {
        match self {
            Self::Cordoned => "NodeUnschedulable",
            Self::Taint(_) => "TaintToleration",
            Self::NodeSelector | Self::NodeAffinity => "NodeAffinity",
            Self::HostPort(_) => "NodePorts",
            Self::Resource(..) => "NodeResourcesFit",
            Self::ClaimInUse(_) => "VolumeRestrictions",
            Self::AttachLimit(_) => "NodeVolumeLimits",
            Self::VolumeAffinity(_) => "VolumeBinding",
            Self::Spread(..) => "PodTopologySpread",
            Self::PodAffinity(_) | Self::PodAntiAffinity(_) | Self::Repelled => "InterPodAffinity",
        }
    }
}

/// What every replay needs to know of the nodes and the pods on them.
#[derive(Debug)]
pub struct Scheduler<'a> {
    loads: Vec<Load<'a>>,
    repellers: Vec<Repeller<'a>>,
}

impl<'a> Scheduler<'a> {
    pub fn new(cluster: &'a Cluster, nodes: &[Node<'a>], pods: &Pods<'a>) -> Self {
        let loads = nodes.par_iter().map(|node| Load::new(cluster, node, pods)).collect();
        Self { loads, repellers: Repeller::all(nodes, pods) }
    }

    /// How much of a resource a node has left, and has at all.
    pub fn room(&self, node: usize, resource: &str) -> Option<(i128, i128)> {
        self.loads[node].room(resource)
    }

    /// Every obstacle on every node, in filter order. What the input does not show is no obstacle.
    pub fn replay(
        &self,
        cluster: &'a Cluster,
        nodes: &[Node<'a>],
        pods: &Pods<'a>,
        demand: &Demand<'a>,
    ) -> Vec<Vec<Obstacle>> {
        let neighbours = Neighbours::new(cluster, nodes, pods, demand, &self.repellers);
        let on_node = |(node, load): (&Node<'a>, &Load<'a>)| {
            let mut obstacles = Vec::new();
            if node.cordoned && !demand.tolerates(CORDON_TAINT, "", "NoSchedule") {
                obstacles.push(Obstacle::Cordoned);
            }
            let taints = indexes(&node.taints, |taint| !demand.tolerates(taint.key, taint.value, taint.effect));
            obstacles.extend(taints.map(Obstacle::Taint));
            obstacles.extend((demand.selector.test(&node.labels) == Some(false)).then_some(Obstacle::NodeSelector));
            obstacles.extend((demand.affinity.test(node) == Some(false)).then_some(Obstacle::NodeAffinity));
            load.refuse(demand, &mut obstacles);
            obstacles.extend(indexes(&demand.volumes, |volume| volume.is_held).map(Obstacle::ClaimInUse));
            obstacles.extend(indexes(&demand.volumes, |v| v.fits(node) == Some(false)).map(Obstacle::VolumeAffinity));
            neighbours.refuse(node, &mut obstacles);
            obstacles
        };
        nodes.iter().zip(&self.loads).map(on_node).collect()
    }
}

fn indexes<T>(items: &[T], refuses: impl Fn(&T) -> bool) -> impl Iterator<Item = u16> {
    (0..=u16::MAX).zip(items).filter(move |(_, item)| refuses(item)).map(|(index, _)| index)
}
