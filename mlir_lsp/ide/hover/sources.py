"""The ops that a value is computed from."""

from mlir_lsp.analysis.locations import trailing_location
from mlir_lsp.analysis.values.display import shorten
from mlir_lsp.ide.markdown import fenced
from mlir_lsp.syntax.tree.masking import QUOTED_PERCENT, REGION
from mlir_lsp.syntax.tree.ops import Op, Value

_LEVELS = 3
_MOST_OPS = 10
_LONGEST_LINE = 120


def computed_from(value: Value) -> list[str]:
    """Markdown with the nearest ops, in the order of the text, if its op takes any value."""
    if not (value.is_result and any(value.op.operands)):
        return []
    shown, level = {value.op: None}, [value.op]
    for _ in range(_LEVELS):
        level = [op for op in _sources(level) if op not in shown][: _MOST_OPS - len(shown)]
        shown.update(dict.fromkeys(level))
    lines = [_line_for(op) for op in sorted(shown, key=lambda op: op.start)]
    if any(op not in shown for op in _sources(list(shown))):
        lines.insert(0, "// ...")
    return ["Computed from:\n" + fenced("\n".join(lines))]


def _sources(ops: list[Op]) -> dict[Op, None]:
    return {v.op: None for op in ops for v in op.operands if v and v.is_result}


def _line_for(op: Op) -> str:
    """Without regions, comments and the location."""
    form, names = op.form, iter(op.names)
    end = form.end - len(trailing_location(form))
    first, *rest = form.text[: min(end, 4 * _LONGEST_LINE)].split("%")
    text = first + "".join(f"%{next(names, '')}{piece}" for piece in rest)
    text = text.replace(REGION, "{...}").replace(QUOTED_PERCENT, "%")
    return shorten(" ".join(text.split()), _LONGEST_LINE)
