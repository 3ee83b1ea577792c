"""The engine behind the `timeline`, `allen` and `provenance` query modules."""
