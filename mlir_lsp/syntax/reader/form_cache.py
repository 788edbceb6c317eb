"""A document's cache of forms, so that no text is parsed twice."""

from collections import defaultdict, deque
from functools import cached_property

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.syntax.parser.dialect_parser import AliasLookup
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.reader.twins import before_region, name_in, with_location, without_location
from mlir_lsp.syntax.reader.unparsed import unparsed_like
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.masking import REGION

LONGEST_KEY = 20_000
_MOST_RECENT = 1_000


class FormCache:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.portable: dict[str, Form] = {}
        """Those that hold whatever the default dialect is."""
        self.by_dialect: defaultdict[str, dict[str, Form]] = defaultdict(dict)
        self.likenesses: dict[str, str] = {}
        """By an op's text, that of one which may stand in for it. Any thread may add to it."""
        self.is_editing = False
        """While this is set only recent additions are kept, so typing does not grow the cache."""
        self._recent = deque[tuple[dict[str, Form], str]]()
        self._going_on = set[str]()
        """The ops that have had more text after a region."""

    @cached_property
    def location_alias(self) -> Form:
        """The model of all of them."""
        return parse_item("#a = loc(unknown)", "", self.catalog, lambda _: None)

    def form(self, text: str, dialect: str, find_alias: AliasLookup) -> Form:
        form = self.portable.get(text) or self.by_dialect[dialect].get(text)
        if form is not None:
            for name, value in form.aliases:
                if find_alias(name) is not value:
                    break
            else:
                return form
        if not self.catalog.shortcuts:
            return parse_item(text, dialect, self.catalog, find_alias)
        form = None
        if text in self.likenesses and (model := self.model_of(text)):
            form = unparsed_like(model, text)
        elif text[-1] == "{":
            form = self._header(text, dialect, find_alias)
        elif text[-1] == ")" and (located := self._located(text, dialect, find_alias)):
            return located  # Not kept, as few ops share both their text and their location.
        form = form or parse_item(text, dialect, self.catalog, find_alias)
        if len(text) <= LONGEST_KEY:
            forms = self.portable if is_portable(form) else self.by_dialect[dialect]
            forms[text] = form
            if self.is_editing:
                self._recent.append((forms, text))
                if len(self._recent) > _MOST_RECENT:
                    forms, old_text = self._recent.popleft()
                    forms.pop(old_text, None)
        return form

    def clear(self) -> None:
        self.portable.clear()
        self.by_dialect.clear()

    def model_of(self, text: str) -> Form | None:
        """Only once, as two texts may each be the other's model."""
        model = self.likenesses.pop(text, None)
        return self.form(model, "", lambda _: None) if model else None

    def _header(self, text: str, dialect: str, find_alias: AliasLookup) -> Form | None:
        name = name_in(text)
        if name is None or name in self._going_on:
            return None
        header = before_region(self.form(text[:-1] + REGION, dialect, find_alias), text)
        if header is None and text[0] == "%":  # Its types follow the region.
            self._going_on.add(name)
        return header

    def _located(self, text: str, dialect: str, find_alias: AliasLookup) -> Form | None:
        if text[0] == "#" or len(text) > LONGEST_KEY or not (bare := without_location(text)):
            return None
        return with_location(self.form(bare, dialect, find_alias), text)


def is_portable(form: Form) -> bool:
    """Whether the default dialect had no say in it."""
    if form.model:
        return form.is_plain and is_portable(form.model)
    if not (form.definition and form.parsed) or form.newer or form.aliases:
        return False
    start, end = form.name_span
    quotes, is_whole = end - start - len(form.name), form.end == len(form.text)
    if quotes:  # Less than none where the name lacks its dialect.
        return quotes == 2 and is_whole and not form.regions
    return is_whole or form.opens is not None
