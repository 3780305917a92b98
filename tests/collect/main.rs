//! `inquest collect`, `inquest redact` and `collectors/node.sh`.

mod masking;
mod planted;
