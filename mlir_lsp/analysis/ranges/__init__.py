"""The integers that a value can be, and the trips on which it is each of them."""
