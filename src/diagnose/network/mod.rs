//! Services, routes, DNS, and the calls between workloads.

pub mod dependency;
pub mod dns;
pub mod load_balancer;
mod ports;
mod rejection;
pub mod route;
pub mod service;
mod target;
