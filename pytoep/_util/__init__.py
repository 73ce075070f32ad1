"""Helpers that know nothing of cards or games."""
