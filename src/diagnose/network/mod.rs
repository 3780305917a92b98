//! Services, routes, DNS, and the calls between workloads.

pub mod dependency;
pub mod dns;
pub mod load_balancer;
mod ports;
pub mod route;
pub mod service;
