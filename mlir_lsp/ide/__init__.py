"""Editor features as plain functions: no I/O and no protocol."""
