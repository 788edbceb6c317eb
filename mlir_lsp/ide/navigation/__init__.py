"""Following names: definitions, references, renames, calls and links."""
