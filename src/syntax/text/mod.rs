//! Terminal text as structure: paste damage, prompts, describe blocks and tables.
