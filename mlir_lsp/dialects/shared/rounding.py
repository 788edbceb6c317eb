"""The keywords that newer LLVM has for a float op's rounding mode."""

ROUNDING_KEYWORDS = dict.fromkeys(
    ("to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"), "roundingmode"
)
