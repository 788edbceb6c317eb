"""The document store: lines, edits and position encodings."""
