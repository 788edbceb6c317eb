"""The lenses of a lit test, and the action on a function in one."""

from dataclasses import dataclass

from lsprotocol import types

from mlir_lsp.ide.navigation.outline import entry_for
from mlir_lsp.lint.lit.pipelines import is_for_opt
from mlir_lsp.lint.lit.runs import checker_of, runs_of
from mlir_lsp.server.view import View
from mlir_lsp.syntax.cutting.script import script_lines, script_of

RUN, UPDATE = "mlir-lsp.lit.run", "mlir-lsp.lit.update"
UPDATE_CHECKS = "refactor.rewrite.checks"


@dataclass
class Target:
    """A command's argument."""

    uri: str
    line: int | None = None
    """Keeps it to the RUN line, or the function, that starts there."""


def on_lenses(view: View, _: types.CodeLensParams) -> list[types.CodeLens]:
    store, lenses = view.document.store, []
    lines = script_lines(store)
    script = script_of(lines)
    for run in filter(is_for_opt, script.runs if script else ()):
        start = lines[run.lines.start].start
        this_line = {"uri": view.uri, "line": store.line_of(start)}
        commands = [types.Command("Run", RUN, arguments=[this_line])]
        if any(map(checker_of, run.branches[0])):
            whole = {"uri": view.uri}
            commands.append(types.Command("Update CHECK lines", UPDATE, arguments=[whole]))
        lenses += [types.CodeLens(view.range(start, start), command) for command in commands]
    return lenses


def function_actions(view: View, params: types.CodeActionParams) -> list[types.CodeAction]:
    """A command, not an edit, as the tool must run only when it is chosen."""
    only = [getattr(kind, "value", kind) for kind in params.context.only or ["refactor"]]
    has_tool = view.client.options.get("tool") or view.client.options.get("verifier")
    if not (has_tool and any(f"{UPDATE_CHECKS}.".startswith(f"{kind}.") for kind in only)):
        return []
    store, line = view.document.store, params.range.start.line
    op = view.document.op_at(view.offset(params.range.start))
    if not (op and op.form.symbol and op.regions and store.line_of(op.start) == line):
        return []
    if not ((runs := runs_of(store)) and runs.checkers):
        return []
    title = f"Update the CHECK lines of {entry_for(op).name}"
    command = types.Command(title, UPDATE, arguments=[{"uri": view.uri, "line": line}])
    return [types.CodeAction(title, UPDATE_CHECKS, command=command)]
