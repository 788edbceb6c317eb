"""Completion. `complete.py` decides what kind of word is being typed; the others supply those."""
