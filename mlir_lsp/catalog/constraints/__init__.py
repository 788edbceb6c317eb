"""Declared constraints as expression trees with three answers: yes, no and unknown."""
