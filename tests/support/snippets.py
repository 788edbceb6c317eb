"""Filling in a snippet as a person would: one value, type or literal for each placeholder."""

import re

from mlir_lsp.rewrite.snippets import fixed_results, snippet_of, variants_of

_PLACEHOLDER = re.compile(r"\$\{(\d+)(?::([^}]*)|\|([^}]*)\|)?\}|\$0")


def snippets_of(catalog, name):
    """Each variant's note, the count that it fits, and its text with any results that it is for."""
    definition, seen = catalog.op(name), set()
    opening = '"' if definition.generic_only else ""
    for count in (0, 1, 2):
        for note, template in variants_of(catalog, definition, count):
            fits = not re.search(rf"\b{'no' if count else 'with'} [\w ]*(results|values)$", note)
            if fits and template not in seen:
                seen.add(template)
                names = f"%result:{count + fixed_results(definition)} = "
                names = names if re.search(r"with [\w ]*results$", note) else ""
                yield note, count, names + opening + name + snippet_of(definition, template)


def placeholders(snippet):
    """By number, the text that each shows, or its choices. A place for a body has None."""
    found = _PLACEHOLDER.findall(snippet)
    return {number: name or (cases.split(",") if cases else None) for number, name, cases in found}


def filled(snippet, texts):
    """The text, and where in it each placeholder first begins."""
    text, starts, done = "", {}, 0
    for match in _PLACEHOLDER.finditer(snippet):
        text += snippet[done : match.start()]
        starts.setdefault(match[1] or "", len(text))
        text += texts[match[1] or ""]
        done = match.end()
    return text + snippet[done:], starts
