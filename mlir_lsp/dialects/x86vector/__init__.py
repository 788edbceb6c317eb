"""The x86vector dialect."""
