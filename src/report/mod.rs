//! Findings as one masked view model, and that model as text, Markdown, HTML and JSON.
