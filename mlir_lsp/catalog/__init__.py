"""Op, type and enum definitions as data."""
