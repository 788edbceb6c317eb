"""What Triton's dialects have in common."""
