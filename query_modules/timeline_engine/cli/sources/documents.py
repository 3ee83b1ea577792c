"""Reading YAML and JSON so that every value stays as it was written.

Left to itself, YAML turns the arXiv id `2304.10000` into 2304.1, the key `no` into false and
`2024-02-30` into an exception. So numbers and dates stay text until their field is known.
"""

import codecs
import json
import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml

from ...values import one_line
from ..errors import CommandError

Json = dict[str, Any]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_TAG = "tag:yaml.org,2002:"


class _Loader(yaml.SafeLoader):
    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.tag != f"{_TAG}merge":
                if key.value in seen:
                    problem = f"'{key.value}' is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _words in {"null": "~|null|", "bool": "true|false", "merge": "<<"}.items():
    _Loader.add_implicit_resolver(_TAG + _tag, re.compile(f"(?:{_words})$", re.I), None)


def read_text(path: Path) -> str:
    """UTF-8, or what a byte-order mark says, or else what Windows saves as "ANSI"."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from None
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    for encoding in marked or ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            # A no-break space, pasted from a web page, looks like a space and is meant as one.
            return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").rstrip("\x1a")
    raise CommandError(f"{path} is not text in a known encoding; save it as UTF-8")


def parse(text: str, path: Path) -> object:
    """JSON or YAML, by the file's name."""
    if not text.strip():
        return None
    try:
        if path.suffix.lower() == ".json":
            return json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=_once_each)
        documents = [d for d in yaml.load_all(text, _Loader) if d is not None]
    except json.JSONDecodeError as error:
        raise _at_line(path, text, error.lineno, f"not valid JSON: {error.msg}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _at_line(path, text, line, f"not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError, KeyError, AttributeError) as error:  # From a `!!tag`.
        raise CommandError(f"{path}: {str(error).splitlines()[0]}") from None
    except RecursionError:
        raise CommandError(f"{path} is nested too deeply") from None
    if len(documents) > 1:
        raise CommandError(f"{path} holds several YAML documents; join them into one")
    return documents[0] if documents else None


def _at_line(path: Path, text: str, number: int, problem: str) -> CommandError:
    line = one_line("".join(text.split("\n")[number - 1 : number]), 60)
    return CommandError(f"{path}, line {number}: {problem}" + (f", at: {line}" if line else ""))


def _once_each(pairs: list[tuple[str, object]]) -> Json:
    members: Json = {}
    for name, value in pairs:
        if members.setdefault(name, value) != value:
            raise ValueError(f"'{name}' is given twice in one object")
    return members


def present(**members: object) -> Json:
    """A map of those members that have a value."""
    return {name: value for name, value in members.items() if value is not None}
