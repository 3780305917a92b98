//! `inquest collect`.
