//! `inquest redact`.
