"""BibTeX entries as plain fields."""

import logging
import re
from collections.abc import Iterator, Mapping

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import split_multiple_persons_names
from bibtexparser.model import Entry, ParsingFailedBlock, String
from pylatexenc.latex2text import LatexNodes2Text

from ....errors import Invalid
from ..documents import Json

_PROSE = ("title", "journal", "journaltitle", "booktitle", "venue")
# Zotero, JabRef and Mendeley write `description:path:type`, with `;` between files.
_ATTACHED_PDF = re.compile(r"(?:^|[:;])((?:[A-Za-z]:[\\/])?[^:;]+\.pdf)(?=$|[:;])", re.I)
_LATEX = LatexNodes2Text()

for _library in ("bibtexparser", "pylatexenc"):  # What they would log, we report with its place.
    logging.getLogger(_library).setLevel(logging.CRITICAL)


def read_bibtex(text: str) -> Iterator[tuple[str, Json | Invalid]]:
    macros: dict[str, str] = {}
    for block in parse_string(text, parse_stack=[]).blocks:
        place = f"line {(block.start_line or 0) + 1}"
        if isinstance(block, String):
            macros[block.key.lower()] = _expand(block.value, macros)
        elif isinstance(block, Entry):
            try:
                yield place, _fields(block, macros)
            except Invalid as error:
                yield place, error
        elif isinstance(block, ParsingFailedBlock):
            opening = (block.raw or "").partition(",")[0].strip()
            yield place, Invalid(opening, str(getattr(block.error, "abort_reason", block.error)))


def _fields(entry: Entry, macros: Mapping[str, str]) -> Json:
    fields: Json = {"type": entry.entry_type, "citation_key": entry.key}
    for field in entry.fields:
        name, value = field.key.lower(), _expand(field.value, macros)
        if name in _PROSE:
            fields[name] = _as_text(value, name)
        elif name == "author":
            fields[name] = [_as_text(each, name) for each in split_multiple_persons_names(value)]
        elif name not in ("type", "citation_key"):
            fields[name] = re.sub(r"\\(?=[_%&#:~])|[{}]", "", value)
    if attached := _ATTACHED_PDF.search(fields.get("file", "")):
        fields.setdefault("source_pointer", attached[1])
    return fields


def _expand(value: str, macros: Mapping[str, str]) -> str:
    """Join the parts of `jmlr # " Workshop"`, which the parser leaves as it found them."""
    parts, start, depth, quoted = [], 0, 0, False
    for mark in re.finditer(r'(?<!\\)[{}"#]', value):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        quoted ^= depth == 0 and mark[0] == '"'
        if mark[0] == "#" and depth == 0 and not quoted:
            parts.append(value[start : mark.start()].strip())
            start = mark.end()
    parts.append(value[start:].strip())
    return "".join(p[1:-1] if p.startswith(("{", '"')) else macros.get(p.lower(), p) for p in parts)


def _as_text(latex: str, name: str) -> str:
    """A bare `%` or `&` in a title is meant as itself."""
    try:
        return str(_LATEX.latex_to_text(re.sub(r"(?<!\\)([%&])", r"\\\1", latex)))
    except Exception:  # The converter has no error type of its own for a macro that lacks a part.
        raise Invalid(name, "its LaTeX cannot be read") from None
