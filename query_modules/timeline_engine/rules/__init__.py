"""A rule with its edges: evaluating it, its exclusions, lint and annotation."""
