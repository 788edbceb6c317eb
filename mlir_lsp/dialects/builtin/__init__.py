"""The builtin dialect, and what applies to ops of every dialect."""
