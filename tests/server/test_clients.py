"""Clients that can do less than we expect, or more."""

from tests.support.command import FILL, FIXED_FILL


def test_enum_values_from_a_newer_protocol_are_passed_over(editor):
    capabilities = {
        "general": {"positionEncodings": ["utf-7", "utf-8"]},
        "workspace": {
            "workspaceEdit": {"resourceOperations": ["copy"], "failureHandling": "retry"},
            "symbol": {"symbolKind": {"valueSet": [1, 99]}, "tagSupport": {"valueSet": [9]}},
        },
        "textDocument": {
            "hover": {"contentFormat": ["asciidoc", "plaintext"]},
            "completion": {"completionItemKind": {"valueSet": [99]}, "insertTextMode": 9},
            "publishDiagnostics": {"tagSupport": {"valueSet": [9]}},
            "rename": {"prepareSupportDefaultBehavior": 9},
            "semanticTokens": {
                "requests": {},
                "tokenTypes": [],
                "tokenModifiers": [],
                "formats": ["absolute"],
            },
        },
    }
    editor.open(FILL, None, capabilities, trace="compact")
    assert editor.served["positionEncoding"] == "utf-8"
    assert editor.ask("hover", position=editor.at("%v"))["contents"]["kind"] == "plaintext"


def test_a_client_that_cannot_be_asked_to_pull_again_gets_pushes(editor):
    editor.open(FILL, capabilities={"textDocument": {"diagnostic": {}}})
    assert "diagnosticProvider" not in editor.served
    assert editor.pushed() == [("fill-type-mismatch", 1)]


def offered(editor):
    place = editor.at("linalg.fill")
    return editor.ask(
        "codeAction", range={"start": place, "end": place}, context={"diagnostics": []}
    )


def test_a_client_without_code_action_literals_gets_commands(editor):
    editor.open(FILL, capabilities={"workspace": {"applyEdit": True}})
    assert editor.served["codeActionProvider"] is True
    command = offered(editor)[0]
    assert set(command) == {"title", "command", "arguments"}
    assert command["command"] in editor.served["executeCommandProvider"]["commands"]
    editor.send(id=2, method="workspace/executeCommand", params=command)
    request = editor.next("workspace/applyEdit")
    assert editor.applied(request["params"]["edit"]) == FIXED_FILL
    editor.send(id=request["id"], result={"applied": True})
    assert editor.next(None) == {"jsonrpc": "2.0", "id": 2, "result": None}


def test_a_client_that_could_not_apply_an_action_is_offered_none(editor):
    editor.open(FILL, capabilities={})
    assert offered(editor) == []


def positions_in(answer):
    if isinstance(answer, dict) and "character" in answer:
        yield answer
    elif isinstance(answer, dict | list):
        for inner in answer.values() if isinstance(answer, dict) else answer:
            yield from positions_in(inner)


def test_no_range_starts_or_ends_inside_a_crlf(editor):
    lines = f"{FILL}// -----\n{FILL}// -----// IR Dump After CSE (cse) //----- //\n{FILL}".split(
        "\n"
    )
    editor.open("\r\n".join(lines))
    starts = [{"line": line, "character": 0} for line in range(len(lines))]
    answers = [editor.ask("documentSymbol"), editor.ask("selectionRange", positions=starts)]
    positions = list(positions_in(answers))
    assert positions and all(at["character"] <= len(lines[at["line"]]) for at in positions)
