//! Terminal text and node evidence as facts.
