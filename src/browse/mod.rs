//! Answers kubectl's questions from a bundle.
