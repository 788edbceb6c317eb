"""Parsing and checking the forms of a stretch of text op by op, before its reader asks for them.

That is quicker than doing so in the order of the text, as the code for each op, and later the
reader's, stays in the processor's cache.
"""

from collections.abc import Iterable

from mlir_lsp.analysis.incremental.plan import plan_of
from mlir_lsp.syntax.reader.ahead import likely_items
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.tree.masking import REGION

LONGEST_STRETCH = 500_000
SHORTEST_STRETCH = 60_000
"""In less text, too few forms are of one op."""
_MOST_TEXT_A_FORM = 500
"""Where new forms are rarer, as in successive dumps, looking for them takes more than it saves."""
_FORMS_A_STEP = 200


class Lookahead:
    def __init__(self, forms: FormCache) -> None:
        self._forms = forms
        self.pays = forms.catalog.shortcuts
        self.waiting: list[str] = []

    def add(self, texts: Iterable[str]) -> None:
        if self.pays and len(text := "\n".join(texts)) >= SHORTEST_STRETCH:
            new = [own for own in likely_items(text) if own not in self._forms.portable]
            self.pays = len(new) * _MOST_TEXT_A_FORM > len(text)
            self.waiting += new

    def step(self) -> None:
        texts, self.waiting[-_FORMS_A_STEP:] = self.waiting[-_FORMS_A_STEP:], []
        forms = self._forms
        # Only `return` is guessed without its dialect.
        for form in [forms.form(text, "func", lambda _: None) for text in texts]:
            whole = form if form.opens is None else forms.portable.get(form.text[:-1] + REGION)
            if whole and whole.parsed:
                plan_of(whole)

    def prepare(self, texts: Iterable[str]) -> None:
        self.add(texts)
        while self.waiting:
            self.step()
