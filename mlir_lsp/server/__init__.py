"""The Language Server Protocol: handlers and scheduling."""
