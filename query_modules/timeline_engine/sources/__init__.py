"""Dated sources: precision, confidence, supersession and version families."""
