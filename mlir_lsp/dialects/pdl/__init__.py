"""The pdl dialect."""
