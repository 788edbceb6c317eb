"""From text to a tree of ops, and keeping that tree current under edits."""
