"""Text edits, fresh names and the cast planner."""
