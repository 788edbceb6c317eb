"""A file that is large enough for helper processes, used at once after it is opened."""

import pytest

CALLER = """\
func.func @caller{0}(%x: i32) -> i32 {{
  %y = call @callee(%x) : (i32) -> i32
  return %y : i32
}}
"""
CALLERS = 4_000
TEXT = "func.func private @callee(i32) -> i32\n" + "".join(map(CALLER.format, range(CALLERS)))


@pytest.fixture(autouse=True)
def opened(editor):
    editor.open(TEXT + CALLER.format("").replace("-> i32 {", "-> f32 {"))
    assert editor.pushed() == [("return-mismatch", 1)]


def test_references_are_found_in_every_function(editor):
    context = {"includeDeclaration": False}
    found = editor.ask("references", position=editor.at("callee"), context=context)
    assert len(found) == CALLERS + 1


def test_a_changed_signature_reaches_every_function(editor):
    place = editor.at("i32)")
    change = {"range": {"start": place, "end": place}, "text": "i8, "}
    document = {**editor.document, "version": 2}
    editor.send(
        method="textDocument/didChange",
        params={"textDocument": document, "contentChanges": [change]},
    )
    assert editor.pushed().count(("call-mismatch", 1)) == 1_000
