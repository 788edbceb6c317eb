"""Integers and floats of any width and format, exact to the bit."""
