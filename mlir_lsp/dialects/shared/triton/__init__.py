"""What Triton's dialects, `tt` and `ttg`, have in common."""
