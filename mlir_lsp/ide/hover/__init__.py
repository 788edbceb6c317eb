"""What the pointer shows."""
