"""Failures that a user can put right."""


class CommandError(Exception):
    """Ends a command with this message and no traceback."""
