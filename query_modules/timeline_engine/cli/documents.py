"""Reading text, JSON and YAML files as people save them."""

import codecs
import json
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from ..values import one_line
from .errors import CommandError

MAX_FILE_BYTES = 50_000_000

_CORE_TYPES = {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(0|[1-9][0-9]{0,17})",
    "float": r"-?[0-9]+\.[0-9]+",
    "merge": "<<",
}


class _Loader(yaml.SafeLoader):
    """YAML without its surprises: `NO` is Norway, `012` is not ten, and a date stays as typed."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        None: [
            (f"tag:yaml.org,2002:{type}", re.compile(f"(?:{pattern})$"))
            for type, pattern in _CORE_TYPES.items()
        ]
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _unique((str(key.value), None) for key, _ in node.value if key.value != "<<")
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


def _unique(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """Both formats let a repeated key silently replace the first."""
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key '{one_line(key, 60)}' appears twice in one map")
        found[key] = value
    return found


def read_text(path: Path) -> str:
    """UTF-8, or what Windows writes: UTF-16 or its Western code page."""
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise CommandError(f"{path}: a file is limited to {MAX_FILE_BYTES:,} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", text)  # So that ids which look alike are.
    raise CommandError(f"{path}: this is not a text file; save it as UTF-8")


def parse_document(text: str, name: str, *, yaml_too: bool = True) -> object:
    """JSON, or else YAML, which also reads a map written as in Cypher."""
    try:
        try:
            return json.loads(text, object_pairs_hook=_unique)
        except json.JSONDecodeError:
            if not yaml_too:
                raise
            return yaml.load(text, _Loader)
    except RecursionError:
        raise CommandError(f"{name}: it is nested too deeply") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise CommandError(f"{name}{line}: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise CommandError(f"{name}: {one_line(str(error))}") from None


def read_document(path: Path) -> object:
    return parse_document(read_text(path), str(path), yaml_too=path.suffix.lower() != ".json")
