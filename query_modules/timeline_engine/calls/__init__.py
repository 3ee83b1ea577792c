"""The public calls: arguments in, rows out."""
