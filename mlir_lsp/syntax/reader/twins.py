"""Forms copied from that of nearly the same text, which saves parsing it.

In a dump with locations no two ops read alike, and the header of an op is read once before its
region and once after it.
"""

import re

from mlir_lsp.syntax.tree.form import Form

_location = re.compile(
    r' loc\((?:(#[A-Za-z_]\w*+)|unknown|"[^"\\\n]*+":[0-9]{1,9}:[0-9]{1,9})\)', re.ASCII
).fullmatch


def before_region(whole: Form, header: str) -> Form | None:
    """The unfinished form of a header that ends in `{`, given that with the region after it."""
    offset = len(header) - 1
    if not whole.parsed or all(region.offset != offset for region in whole.regions):
        return None
    form = Form(header, whole.catalog)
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
    form = object.__new__(Form)
    vars(form).update(vars(bare))
    form.text, form.end, form.unlocated = text, len(text), bare
    form.location = (cut + 1, len(text))
    match = _location(text, cut)
    if match and match[1]:
        form.location_aliases = (*bare.location_aliases, (match[1], match.span(1)))
    return form
