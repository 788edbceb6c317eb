import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_lsp.text import store as store_module
from mlir_lsp.text.store import TextStore

texts = st.text("ab\n\r\f\u2028é😀", max_size=40)
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(texts, st.lists(st.tuples(st.integers(0, 60), st.integers(0, 9), texts), max_size=5))
def test_edits_and_positions_match_a_plain_string(text, edits):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store_module, "CHUNK_SIZE", 4)
        store = TextStore(text)
        for start, length, new in edits:
            start = min(start, len(text))
            end = min(start + length, len(text))
            store.replace(start, end, new)
            text = text[:start] + new + text[end:]
    assert store.text == text
    lines = re.split(r"\r\n|\r|\n", text)
    assert [store.line(n) for n in range(store.line_count)] == lines
    for number, line in enumerate(lines):
        for column in range(len(line) + 1):
            offset = store.line_start(number) + column
            for encoding, (codec, unit) in CODECS.items():
                position = number, len(line[:column].encode(codec)) // unit
                assert store.position(offset, encoding) == position
                assert store.offset(*position, encoding) == offset


def test_a_position_past_the_end_is_clamped():
    store = TextStore("abc\r\nd😀")
    assert store.offset(0, 99) == 3
    assert store.offset(1, 99, "utf-16") == store.offset(7, 0, "utf-16") == 7


def test_no_position_lies_inside_a_crlf():
    store = TextStore("a\r\n\r\n")
    assert [store.position(n) for n in range(1, 6)] == [(0, 1), (0, 1), (1, 0), (1, 0), (2, 0)]


def test_a_position_inside_a_character_means_its_start():
    assert TextStore("a😀b").offset(0, 2, "utf-16") == 1
