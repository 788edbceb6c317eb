"""Forms copied from one that differs only in its numbers or its location.

In a dump with locations, or with thousands of distinct constants and tiles, few ops read alike.
"""

import re
from collections.abc import Callable

from mlir_lsp.syntax.tree.form import Form

_location = re.compile(
    r' loc\((?:(#[A-Za-z_]\w*+)|unknown|"[^"\\\n]*+":[0-9]{1,9}:[0-9]{1,9})\)', re.ASCII
).fullmatch
_ZEROS = str.maketrans("0123456789", "0000000000")

TwinMaker = Callable[[str, Callable[[str], Form]], Form | None]
"""Gets an op's text and a way to the form of any other text. None leaves the op to the parser."""
TWIN_MAKERS: dict[str, TwinMaker] = {}
"""By op name, for texts that start `% = name `. Dialects add to it."""


def zeroed(text: str) -> str:
    """With every digit a zero: the same spans, and far fewer distinct texts."""
    return text.translate(_ZEROS)


def is_model(form: Form) -> bool:
    return form.is_plain and not form.problems and bool(form.definition and form.definition.native)


def twin_of(form: Form, text: str) -> Form:
    twin = object.__new__(Form)
    vars(twin).update(vars(form))
    twin.text, twin.end, twin.twin, twin.plan = text, len(text), form, None
    return twin


def before_region(whole: Form, header: str) -> Form | None:
    """The unfinished form of a header that ends in `{`, given that with the region after it."""
    offset = len(header) - 1
    if not whole.parsed or all(region.offset != offset for region in whole.regions):
        return None
    form = Form(header)
    form.opens, form.inner_dialect, form.aliases = offset, whole.inner_dialect, whole.aliases
    return form


def location_start(text: str) -> int | None:
    """Where a plain ` loc(...)` starts that ends the text."""
    cut = text.rfind(" loc(")
    return cut if cut > 0 and text[cut - 1] > " " and _location(text, cut) else None


def with_location(bare: Form, text: str) -> Form | None:
    """The form of `text`, given that of the same text without its location."""
    cut = len(bare.text)
    if not (bare.parsed and bare.is_op and bare.end == cut) or bare.location:
        return None
    form = twin_of(bare, text)
    form.location = (cut + 1, len(text))
    match = _location(text, cut)
    if match and match[1]:
        form.location_aliases = (*bare.location_aliases, (match[1], match.span(1)))
    return form
