"""Interned types and attributes, and affine maps."""
