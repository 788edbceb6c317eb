"""What a linalg op computes, in a normal form by which two ops are compared."""
