"""Definition, references, highlights, rename and links."""

import os
from functools import cache
from itertools import islice
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path

from mlir_lsp.analysis.locations import source_places, trailing_location
from mlir_lsp.ide.navigation.check_renames import renames_in_checks
from mlir_lsp.ide.navigation.filecheck_variables import Variable, variable_at
from mlir_lsp.ide.navigation.links import links
from mlir_lsp.ide.navigation.records import record_at
from mlir_lsp.ide.navigation.references import Occurrence, definitions, name_at, occurrences
from mlir_lsp.ide.navigation.rename import RenameRefused, rename
from mlir_lsp.ide.tokens import form_offset
from mlir_lsp.server.view import View
from mlir_lsp.syntax.tree.spans import Span

_HIGHLIGHT_REACH = 15_000
"""Characters each way. Editors ask for highlights whenever the cursor moves."""
_MOST_LINKS = 2_000
"""Editors ask for links after every edit, and a model may have a location on each op."""
_MOST_SOURCES = 50


def _filecheck_variable(view: View, position: types.Position) -> Variable | None:
    return variable_at(view.document.store, view.offset(position))


def on_definition(view: View, params: types.DefinitionParams) -> list[types.Location] | None:
    if variable := _filecheck_variable(view, params.position):
        return [view.location(*span) for span in variable.definitions()]
    offset = view.offset(params.position)
    if named := name_at(view.document, offset):
        return [view.location(*span) for span in definitions(named.entity)]
    if sources := _sources_of_op(view, offset):
        return sources
    record = record_at(view.document, offset)
    if record is None or not record[0].is_file():
        return None
    start = types.Position(record[1] - 1, 0)
    return [types.Location(record[0].as_uri(), types.Range(start, start))]


def _occurrences(
    view: View, position: types.Position, near: Span | None = None
) -> list[Occurrence]:
    if variable := _filecheck_variable(view, position):
        return variable.occurrences()
    named = name_at(view.document, view.offset(position))
    return occurrences(view.document, named.entity, near) if named else []


def on_references(view: View, params: types.ReferenceParams) -> list[types.Location]:
    return [
        view.location(start, end)
        for start, end, defines in _occurrences(view, params.position)
        if params.context.include_declaration or not defines
    ]


def on_highlight(
    view: View, params: types.DocumentHighlightParams
) -> list[types.DocumentHighlight]:
    cursor, kinds = view.offset(params.position), types.DocumentHighlightKind
    near = cursor - _HIGHLIGHT_REACH, cursor + _HIGHLIGHT_REACH
    return [
        types.DocumentHighlight(view.range(start, end), kinds.Write if defines else kinds.Read)
        for start, end, defines in _occurrences(view, params.position, near)
    ]


def on_prepare_rename(view: View, params: types.PrepareRenameParams) -> types.Range | None:
    if variable := _filecheck_variable(view, params.position):
        return view.range(*variable.span)
    named = name_at(view.document, view.offset(params.position))
    return view.range(*named.span) if named else None


def on_rename(view: View, params: types.RenameParams) -> types.WorkspaceEdit:
    try:
        if variable := _filecheck_variable(view, params.position):
            return view.workspace_edit(variable.rename(params.new_name))
        edits = rename(view.document, view.offset(params.position), params.new_name)
    except RenameRefused as refusal:
        raise JsonRpcException(str(refusal), types.LSPErrorCodes.RequestFailed) from None
    edits += renames_in_checks(view.document, view.offset(params.position), edits)
    return view.workspace_edit(edits)


def _source_path(view: View, name: str) -> Path:
    """A relative name counts from the nearest folder above the document that has the file."""
    path, own_path = Path(name), to_fs_path(view.uri)
    if path.is_absolute() or path.drive or not own_path:
        return path
    candidates = [folder / path for folder in Path(own_path).parents]
    return next(filter(os.path.isfile, candidates), candidates[0])


def _sources_of_op(view: View, offset: int) -> list[types.Location]:
    """Where the op whose name or location is at `offset` came from, in the files that are here."""
    op = view.document.op_at(offset)
    if op is None:
        return []
    form, at = op.form, form_offset(op, offset)
    is_on_name = form.is_op and form.name_span[0] <= at <= form.name_span[1]
    if not (is_on_name or at >= form.end - len(trailing_location(form))):
        return []
    found = []
    places = source_places(view.document.part_at(offset), op)
    for name, line, column in dict.fromkeys(islice(places, _MOST_SOURCES)):
        path, start = _source_path(view, name), types.Position(max(line - 1, 0), max(column - 1, 0))
        if path.is_absolute() and os.path.isfile(path):
            found.append(types.Location(path.as_uri(), types.Range(start, start)))
    return found


def on_links(view: View, _: types.DocumentLinkParams) -> list[types.DocumentLink]:
    @cache
    def uri_of(name: str) -> str | None:
        try:
            return _source_path(view, name).as_uri()
        except ValueError:
            return None

    return [
        types.DocumentLink(view.range(link.start, link.end), f"{uri}#L{link.line},{link.column}")
        for link in islice(links(view.document), _MOST_LINKS)
        if (uri := uri_of(link.path))
    ]
