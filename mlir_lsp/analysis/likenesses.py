"""Finding the faultless ops that differ from another only in their attributes.

Another core does this for a function that is too large to share, as most of its constants and
slices are such ops. The document then parses and checks one of each kind.
"""

from collections.abc import Iterable, Iterator

from mlir_lsp.analysis.incremental.plan import plan_of
from mlir_lsp.syntax.reader.ahead import likely_items
from mlir_lsp.syntax.reader.form_cache import FormCache, is_portable
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.reader.unparsed import shared_by_likes
from mlir_lsp.syntax.tree.form import Form


def likenesses(stretches: Iterable[str], known: FormCache) -> Iterator[dict[str, str]]:
    """For each stretch of text, some of its ops' masked texts, each with that of its model.

    It adds no form to those that are known, as it needs each only once.
    """
    seen, models = set[str](), dict[object, str]()
    for stretch in stretches:
        texts = [text for text in likely_items(stretch) if text not in seen]
        seen.update(texts)
        forms = [
            known.portable.get(text) or parse_item(text, "", known.catalog, lambda _: None)
            for text in texts
        ]
        kinds = {form.text: kind for form in forms if (kind := _kind(form))}
        pairs = [(text, models.setdefault(kind, text)) for text, kind in kinds.items()]
        yield {text: model for text, model in pairs if model != text}


def _kind(form: Form) -> object:
    """All that the ops around it, and the checker, can tell without looking closer."""
    if not (is_portable(form) and (shared := shared_by_likes(form))):
        return None
    plan = plan_of(form)
    if plan.findings or plan.is_indexed:
        return None
    return shared, tuple(plan.uses), tuple(plan.context_rules), plan.sound, plan.has_surroundings
