"""A document's cache of forms, so that no text is parsed twice."""

import re
from collections import defaultdict, deque

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.dialect_parser import AliasLookup
from mlir_lsp.syntax.form import Form
from mlir_lsp.syntax.items import parse_item

_LONGEST_KEY = 20_000
_MOST_RECENT = 1_000

_location = re.compile(
    r' loc\((?:(#\w+)|unknown|"[^"\\\n]*":[0-9]{1,9}:[0-9]{1,9})\)', re.ASCII
).fullmatch


class FormCache:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.by_dialect: defaultdict[str, dict[str, Form]] = defaultdict(dict)
        self._recent: deque[tuple[str, str]] | None = None

    def settle(self) -> None:
        """From now on keep only recent additions, so that typing does not grow the cache."""
        self._recent = self._recent or deque()

    def form(self, text: str, dialect: str, find_alias: AliasLookup) -> Form:
        forms = self.by_dialect[dialect]
        form = forms.get(text)
        if form is not None:
            for name, value in form.aliases:
                if find_alias(name) is not value:
                    break
            else:
                return form
        form = (
            self._located(text, dialect, find_alias) if text[-1] == ")" and text[0] != "#" else None
        )
        form = form or parse_item(text, dialect, self.catalog, find_alias)
        if len(text) <= _LONGEST_KEY:
            forms[text] = form
            if self._recent is not None:
                self._recent.append((dialect, text))
                if len(self._recent) > _MOST_RECENT:
                    old_dialect, old_text = self._recent.popleft()
                    self.by_dialect[old_dialect].pop(old_text, None)
        return form

    def _located(self, text: str, dialect: str, find_alias: AliasLookup) -> Form | None:
        """In a dump with locations no two ops read alike, so each borrows the form without one."""
        cut = text.rfind(" loc(")
        match = _location(text, cut) if cut > 0 and text[cut - 1] > " " else None
        if not match or (match[1] and match[1][1].isdigit()):
            return None
        bare = self.form(text[:cut], dialect, find_alias)
        if not (bare.parsed and bare.is_op and bare.end == cut) or bare.location:
            return None
        form = object.__new__(Form)
        vars(form).update(vars(bare))
        form.text, form.end, form.location = text, len(text), (cut + 1, len(text))
        form.twin, form.plan = bare, None
        if match[1]:
            form.location_aliases = (*bare.location_aliases, (match[1], match.span(1)))
        return form
