//! From bytes to the model: formats, wrappings, damage and limits.

mod cut;
mod damage;
mod layouts;
mod limits;
mod listings;
mod logs;
mod support;
mod wrappings;
