"""A `linalg.generic` as the named op that means the same, or why there is none."""

from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.dialects.linalg.meaning.matching import Match, NearMiss, match_generic
from mlir_lsp.dialects.linalg.meaning.spelling import Speller, awakened, joined, spell_maps
from mlir_lsp.dialects.linalg.named import MOVES
from mlir_lsp.rewrite.actions import SPECIALIZE, Action, Actions
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.syntax.tree.ops import Op

actions = Actions()

_UNSIGNED = "cast = #linalg.type_fn<cast_unsigned>"


def _named_text(speller: Speller, match: Match) -> str:
    fit, form = match.fit, speller.form
    *inputs, output = (form.operands[number] for number in fit.order)
    ins = speller.operands("ins", inputs)
    if match.filler:
        ins = f"ins({match.filler.spelling} : {match.filler.type.exact_text})"
    entries = [*[_UNSIGNED] * (not match.signed), *fit.attributes, *speller.custom_attributes()]
    attributes = f"{{{', '.join(entries)}}}" if entries else ""
    operands = joined(ins, speller.operands("outs", [output]))
    if fit.named.name in MOVES:
        return joined(fit.named.name, operands, fit.after, attributes)
    maps = ""
    if not all(map_.is_identity for map_ in fit.maps):
        is_reordered = [*fit.order] != sorted(fit.order)
        maps = spell_maps(fit.maps) if is_reordered else speller.attribute("indexing_maps")
    head = joined(fit.named.name, fit.before, maps, attributes)
    separator = "\n    " if fit.before or maps or entries else " "
    return f"{head}{separator}{operands}{speller.results()}"


def _outcome(op: Op) -> Match | NearMiss | None:
    match = match_generic(op)
    if not isinstance(match, Match):
        return match
    name = match.fit.named.name
    reason = awakened(op.form, name)
    return NearMiss(name, reason) if reason else match


@actions.rewrite("linalg.generic")
def specialize(document: Document, op: Op) -> Iterator[Action]:
    match = _outcome(op)
    if isinstance(match, NearMiss):
        yield Action(f"Specialize to {match.name}", kind=SPECIALIZE, disabled=match.reason)
    if not isinstance(match, Match):
        return
    speller, filler = Speller(document, op), match.filler
    text = _named_text(speller, match)

    def build() -> list[TextEdit]:
        edit = Rewrite(document)
        edit.replace_body(op, text)
        if filler:
            edit.retain(filler)
        region = op.regions[0]
        edit.release(v for item in region for v in item.operands if v and v.region is not region)
        return edit.edits()

    dropped = match.extras + [f"'{n}'" for n in ("doc", "library_call") if n in op.form.attributes]
    note = f" (drops {', '.join(dropped)})" if dropped else ""
    yield Action(f"Specialize to {match.fit.named.name}{note}", build, SPECIALIZE)


@actions.hover_notes("linalg.generic")
def likeness(document: Document, op: Op) -> Iterator[str]:
    match = _outcome(op)
    if isinstance(match, Match):
        yield f"Computes the same as `{match.fit.named.name}`."
    elif match:
        yield f"Not a `{match.name}`:\n```text\n{match.reason}\n```"
