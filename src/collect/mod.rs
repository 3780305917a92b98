//! Runs the plan in `collectors/` and writes a bundle.
