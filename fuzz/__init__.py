"""Coverage-guided fuzzing. Run with `make fuzz`."""
