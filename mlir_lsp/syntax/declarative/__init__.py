"""Reads ops, types and attributes by the formats that their definitions declare."""
