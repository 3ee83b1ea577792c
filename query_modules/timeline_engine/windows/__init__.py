"""Lookbacks, lock-ins, deadlines, recurrence and rolling limits, and their wording."""
