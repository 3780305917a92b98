//! Masks secrets, by structure and by pattern.
