"""The largest inputs that any call accepts. docs/limits.md lists them for users."""

MAX_ITEMS = 2_000_000
"""Items in one list or map."""

MAX_TEXT = 100_000
"""Characters in a name, title or other free text."""

MAX_NESTING = 16
"""Lists and maps inside one another."""

MAX_ROWS = 100_000
"""Rows from one call. Just past this, Memgraph doubles one row and loses another."""
