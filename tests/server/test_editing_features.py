"""The editing features over the protocol, on a file with errors and non-ASCII text."""

import sys
from itertools import accumulate

import pytest
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from mlir_lsp.ide.colours import TYPES
from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.text.store import TextStore

pytestmark = pytest.mark.asyncio(loop_scope="module")

TEXT = """\
module @m {
  func.func private @leaf(i32, i32)
  func.func @main(%a: i32, %b: i32) {
    %bad = arith.addi %a, :
    %c = my.op "é😀", %a
      %same = arith.cmpi eq, %a, %b : i32 loc("model.py":3:7)
    call @leaf(%a, %b) : (i32, i32) -> ()
    arith.
    return
  }
}
"""
PROFILES = {
    "vscode": (client_capabilities("visual-studio-code"), "utf-16"),
    "neovim": (client_capabilities("neovim"), "utf-8"),
    "bare": (types.ClientCapabilities(), "utf-16"),
}


class Editor:
    def __init__(self, client, profile, folder):
        self.client, self.profile, self.folder = client, profile, folder
        self.encoding = PROFILES[profile][1]
        self.id = types.TextDocumentIdentifier((folder / "a.mlir").as_uri())

    def open(self, text):
        self.store = TextStore(text)
        item = types.TextDocumentItem(self.id.uri, "mlir", 1, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def after(self, text):
        offset = self.store.text.index(text) + len(text)
        return types.Position(*self.store.position(offset, self.encoding))

    def span(self, range_):
        ends = range_.start, range_.end
        return [self.store.offset(end.line, end.character, self.encoding) for end in ends]

    def read(self, range_):
        return self.store.slice(*self.span(range_))

    def applied(self, edits):
        return apply_edits(self.store.text, [(*self.span(e.range), e.new_text) for e in edits])

    async def ask(self, method, after=None, **fields):
        if after:
            fields["position"] = self.after(after)
        if method.startswith("textDocument/"):
            fields["text_document"] = self.id
        params = types.METHOD_TO_TYPES[method][2](**fields)
        return await self.client.protocol.send_request_async(method, params)


@pytest_lsp.fixture(
    config=ClientServerConfig([sys.executable, "-m", "mlir_lsp", "serve"]),
    params=list(PROFILES),
    scope="module",
    loop_scope="module",
)
async def session(client: LanguageClient, request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for method in (
        types.CLIENT_REGISTER_CAPABILITY,
        types.WORKSPACE_INLAY_HINT_REFRESH,
    ):
        client.feature(method)(lambda *_: None)
    capabilities = PROFILES[request.param][0]
    await client.initialize_session(types.InitializeParams(capabilities, root_uri=folder.as_uri()))
    client.editor = Editor(client, request.param, folder)
    yield
    await client.shutdown_session()


@pytest.fixture
def editor(session):
    session.editor.open(TEXT)
    return session.editor


def lines(first, last):
    return types.Range(types.Position(first, 0), types.Position(last + 1, 0))


async def test_definition_references_and_highlights(editor):
    [definition] = await editor.ask("textDocument/definition", '😀", %')
    assert (definition.range.start.line, editor.read(definition.range)) == (2, "%a")
    context = types.ReferenceContext(include_declaration=False)
    uses = await editor.ask("textDocument/references", "main(%", context=context)
    assert [(u.range.start.line, editor.read(u.range)) for u in uses] == [
        (n, "%a") for n in (3, 4, 5, 6)
    ]
    highlights = await editor.ask("textDocument/documentHighlight", "call @")
    kinds = types.DocumentHighlightKind
    assert [each.kind for each in highlights] == [kinds.Write, kinds.Read]


async def test_rename(editor):
    assert editor.read(await editor.ask("textDocument/prepareRename", '😀", %')) == "%a"
    edit = await editor.ask("textDocument/rename", '😀", %', new_name="x")
    edits = edit.changes[editor.id.uri] if edit.changes else edit.document_changes[0].edits
    assert editor.applied(edits) == TEXT.replace("%a", "%x")
    with pytest.raises(JsonRpcException, match="'%b' is already defined on line 3"):
        await editor.ask("textDocument/rename", '😀", %', new_name="%b")


async def test_outline_is_nested_only_for_clients_that_can(editor):
    found = await editor.ask("textDocument/documentSymbol")
    if editor.profile == "bare":
        assert [(s.name, s.container_name) for s in found] == [
            ("@m", None),
            ("@leaf", "@m"),
            ("@main", "@m"),
        ]
    else:
        assert [editor.read(s.selection_range) for s in found[0].children] == ["@leaf", "@main"]


async def test_workspace_symbols_come_from_open_and_unopened_files(editor):
    (editor.folder / "a.mlir").write_text("func.func private @stale_main()")
    (editor.folder / "b.mlir").write_text("func.func private @remain()")
    found = await editor.ask("workspace/symbol", query="main")
    assert [(s.name, s.location.uri[-6:]) for s in found] == [
        ("@main", "a.mlir"),
        ("@remain", "b.mlir"),
    ]


async def test_call_hierarchy(editor):
    [leaf] = await editor.ask("textDocument/prepareCallHierarchy", "call @")
    [incoming] = await editor.ask("callHierarchy/incomingCalls", item=leaf)
    [outgoing] = await editor.ask("callHierarchy/outgoingCalls", item=incoming.from_)
    assert (incoming.from_.name, outgoing.to.name) == ("@main", "@leaf")
    assert [editor.read(each) for each in outgoing.from_ranges] == ["@leaf"]


async def test_folding_and_selection(editor):
    folds = await editor.ask("textDocument/foldingRange")
    assert [(fold.start_line, fold.end_line) for fold in folds] == [(0, 9), (2, 8)]
    [chain] = await editor.ask("textDocument/selectionRange", positions=[editor.after('😀", %')])
    assert [editor.read(each.range) for each in (chain, chain.parent)] == [
        "%a",
        '%c = my.op "é😀", %a',
    ]


async def test_completion_has_snippets_only_for_clients_that_can(editor):
    found = await editor.ask("textDocument/completion", "\n    arith.")
    item = next(item for item in found.items if item.label == "arith.addi")
    snippet = "" if editor.profile == "bare" else " ${1:%lhs}, ${2:%rhs} : ${3:result_type}"
    assert (editor.read(item.text_edit.range), item.text_edit.new_text) == (
        "arith.",
        f"arith.addi{snippet}",
    )
    resolved = await editor.client.completion_item_resolve_async(item)
    assert "mlir.llvm.org" in resolved.documentation.value


async def test_hover_and_signature_help(editor):
    hover = await editor.ask("textDocument/hover", "arith.ad")
    assert editor.read(hover.range) == "arith.addi"
    assert "%lhs, %rhs" in hover.contents.value
    help_ = await editor.ask("textDocument/signatureHelp", "call @leaf(%a, ")
    assert (help_.signatures[0].label, help_.active_parameter) == ("@leaf(i32, i32) -> ()", 1)


async def test_hints_follow_the_settings_without_a_restart(editor):
    def configure(settings):
        params = types.DidChangeConfigurationParams({"mlirLsp": settings})
        editor.client.workspace_did_change_configuration(params)

    [hint] = await editor.ask("textDocument/inlayHint", range=lines(0, 20))
    assert (hint.position, hint.label) == (editor.after("%same"), ": i1")
    configure({"inlayHints": {"types": False}})
    assert not await editor.ask("textDocument/inlayHint", range=lines(0, 20))
    configure({})


async def test_link(editor):
    [link] = await editor.ask("textDocument/documentLink")
    assert editor.read(link.range) == '"model.py":3:7'
    assert link.target == (editor.folder / "model.py").as_uri() + "#L3,7"


async def test_formatting(editor):
    options = types.FormattingOptions(tab_size=8, insert_spaces=False)
    edits = await editor.ask("textDocument/formatting", options=options)
    assert editor.applied(edits) == TEXT.replace("  %same", "%same")
    assert (
        await editor.ask("textDocument/rangeFormatting", options=options, range=lines(5, 5))
        == edits
    )
    assert not await editor.ask("textDocument/rangeFormatting", options=options, range=lines(0, 4))


def decoded(editor, data):
    column = 0
    for n, line in zip(range(0, len(data), 5), accumulate(data[::5]), strict=True):
        column = data[n + 1] + (0 if data[n] else column)
        ends = (types.Position(line, at) for at in (column, column + data[n + 2]))
        yield editor.read(types.Range(*ends)), TYPES[data[n + 3]]


async def test_semantic_tokens_by_range(editor):
    tokens = await editor.ask("textDocument/semanticTokens/range", range=lines(4, 4))
    expected = [("%c", "variable"), ("my.op", "function"), ('"é😀"', "string"), ("%a", "variable")]
    assert list(decoded(editor, tokens.data)) == expected


async def test_a_delta_of_semantic_tokens_is_small_and_gives_the_new_tokens(editor):
    padding = f"// {'.' * 500}\n\n" * 100
    editor.open(padding + TEXT + padding + f"{' ' * 500}\n" * 100 + "my.last")
    before = await editor.ask("textDocument/semanticTokens/full")
    place = editor.after("return")
    change = types.TextDocumentContentChangePartial(types.Range(place, place), "\n%new\n")
    document = types.VersionedTextDocumentIdentifier(2, editor.id.uri)
    editor.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
    delta = await editor.ask(
        "textDocument/semanticTokens/full/delta", previous_result_id=before.result_id
    )
    [edit] = delta.edits
    data = list(before.data)
    data[edit.start : edit.start + edit.delete_count] = edit.data
    whole = await editor.ask("textDocument/semanticTokens/range", range=lines(0, 50_000))
    assert data == list(whole.data) != list(before.data)
    assert len(edit.data) < len(data) / 2
