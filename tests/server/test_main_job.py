"""The real process, under the capabilities of real editors."""

import asyncio
import sys

import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from mlir_lsp.rewrite.edits import TextEdit, apply_edits
from mlir_lsp.text.store import TextStore

URI = "untitled:Untitled-1"
DOCUMENT = types.TextDocumentIdentifier(URI)
TEXT = """\
func.func @f(%wide: f64, %m: memref<3xf32>) -> i32 {
  "toy.note"() {text = "é😀"} : () -> () linalg.fill ins(%wide : f64) outs(%m : memref<3xf32>)
  %one = arith.constant 1.0 : f32
  %bits = arith.bitcast %one : f32 to i32
  return %bits : i32
}
"""


@pytest_lsp.fixture(
    params=["visual-studio-code", "neovim", "emacs"],
    config=ClientServerConfig([sys.executable, "-m", "mlir_lsp", "serve", "--stdio"]),
)
async def editor(request, client: LanguageClient):
    params = types.InitializeParams(client_capabilities(request.param))
    client.served = (await client.initialize_session(params)).capabilities
    client.version, client.store = 1, TextStore(TEXT)
    item = types.TextDocumentItem(URI, "mlir", 1, TEXT)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    yield
    await client.shutdown_session()


def range_of(editor, needle):
    start, encoding = editor.store.text.index(needle), editor.served.position_encoding
    ends = (editor.store.position(offset, encoding) for offset in (start, start + len(needle)))
    return types.Range(*(types.Position(*end) for end in ends))


def offsets(editor, range_):
    ends = (range_.start, range_.end)
    return [editor.store.offset(p.line, p.character, editor.served.position_encoding) for p in ends]


def change(editor, edits):
    """Apply text edits as an editor does: last first."""
    changes = [types.TextDocumentContentChangePartial(e.range, e.new_text) for e in reversed(edits)]
    located = [TextEdit(*offsets(editor, edit.range), edit.new_text) for edit in edits]
    editor.store = TextStore(apply_edits(editor.store.text, located))
    editor.version += 1
    editor.diagnostics.pop(URI, None)
    document = types.VersionedTextDocumentIdentifier(editor.version, URI)
    editor.text_document_did_change(types.DidChangeTextDocumentParams(document, changes))


async def errors(editor):
    if editor.served.diagnostic_provider:
        report = await editor.text_document_diagnostic_async(
            types.DocumentDiagnosticParams(DOCUMENT)
        )
        assert URI not in editor.diagnostics, "a client that pulls must get no pushes"
        found = report.items
    else:
        async with asyncio.timeout(60):
            while URI not in editor.diagnostics:
                await asyncio.sleep(0.01)
        found = editor.diagnostics[URI]
    return [each for each in found if each.severity == types.DiagnosticSeverity.Error]


async def actions(editor, range_, only=None):
    params = types.CodeActionParams(DOCUMENT, range_, types.CodeActionContext([], only))
    return await editor.text_document_code_action_async(params)


async def apply(editor, action):
    edit = action.edit or (await editor.code_action_resolve_async(action)).edit
    change(editor, edit.document_changes[0].edits if edit.document_changes else edit.changes[URI])


async def test_a_bad_fill_is_found_and_fixed_after_text_that_is_not_ascii(editor):
    (found,) = await errors(editor)
    assert found.code == "fill-type-mismatch"
    assert "expected fill value type ('f64') to match output element type ('f32')" in found.message
    assert "%wide" in editor.store.slice(*offsets(editor, found.range))
    (preferred,) = [action for action in await actions(editor, found.range) if action.is_preferred]
    await apply(editor, preferred)
    assert await errors(editor) == []
    assert "arith.truncf %wide : f64 to f32" in editor.store.text


async def test_a_folded_value_follows_edits_and_can_be_written_in(editor):
    async def hover():
        position = range_of(editor, "%bits").start
        return (
            await editor.text_document_hover_async(types.HoverParams(DOCUMENT, position))
        ).contents.value

    assert "0x3F800000" in await hover()
    change(editor, [types.TextEdit(range_of(editor, "1.0"), "-2.0")])
    assert "0xC0000000" in await hover()
    here = range_of(editor, "arith.bitcast").start
    (fold,) = await actions(editor, types.Range(here, here), ["refactor.rewrite.fold"])
    await apply(editor, fold)
    assert editor.store.text.split("\n")[2:4] == [
        "  %bits = arith.constant -1073741824 : i32",
        "  return %bits : i32",
    ]
