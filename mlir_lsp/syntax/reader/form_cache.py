"""A document's cache of forms, so that no text is parsed twice."""

from collections import defaultdict, deque
from functools import cached_property

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.parser.dialect_parser import AliasLookup
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.reader.twins import before_region, location_start, with_location
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.masking import REGION

_LONGEST_KEY = 20_000
_MOST_RECENT = 1_000


class FormCache:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.by_dialect: defaultdict[str, dict[str, Form]] = defaultdict(dict)
        self.is_editing = False
        """While this is set only recent additions are kept, so typing does not grow the cache."""
        self._recent = deque[tuple[str, str]]()

    @cached_property
    def location_alias(self) -> Form:
        """The model of all of them."""
        return parse_item("#a = loc(unknown)", "", self.catalog, lambda _: None)

    def form(self, text: str, dialect: str, find_alias: AliasLookup) -> Form:
        forms = self.by_dialect[dialect]
        form = forms.get(text)
        if form is not None:
            for name, value in form.aliases:
                if find_alias(name) is not value:
                    break
            else:
                return form
        form = self._twin(text, dialect, find_alias) if self.catalog.shortcuts else None
        form = form or parse_item(text, dialect, self.catalog, find_alias)
        if len(text) <= _LONGEST_KEY and self.catalog.shortcuts:
            forms[text] = form
            if self.is_editing:
                self._recent.append((dialect, text))
                if len(self._recent) > _MOST_RECENT:
                    old_dialect, old_text = self._recent.popleft()
                    self.by_dialect[old_dialect].pop(old_text, None)
        return form

    def _twin(self, text: str, dialect: str, find_alias: AliasLookup) -> Form | None:
        if text[-1] == "{" and text[0] not in '%"':  # For these, types follow the region.
            return before_region(self.form(text[:-1] + REGION, dialect, find_alias), text)
        if text[-1] == ")" and text[0] != "#" and (start := location_start(text)):
            bare = text[:start].rstrip(" \t\n")
            return with_location(self.form(bare, dialect, find_alias), text, start)
        return None
