"""Checks of an op's own text against its definition."""
