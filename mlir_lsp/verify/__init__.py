"""The kit with which every dialect's rules are written."""
