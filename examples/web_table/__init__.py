"""Toepen and Tock in a browser, for people and bots: a small host to copy."""
