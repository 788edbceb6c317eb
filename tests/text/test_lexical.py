"""The patterns for MLIR's tokens."""

import re

from hypothesis import given
from hypothesis import strategies as st

from mlir_lsp.text.lexical import BULKY_STRING, STRING

PIECES = st.sampled_from(['"', "\\", "\n", "0", "A" * 511, "B" * 512, "C" * 1500])


@given(st.lists(PIECES, max_size=8))
def test_both_patterns_for_a_string_match_the_same_text(pieces):
    text = '"' + "".join(pieces)
    plain, bulky = (re.match(each, text) for each in (STRING, BULKY_STRING))
    assert (plain and plain[0]) == (bulky and bulky[0])
