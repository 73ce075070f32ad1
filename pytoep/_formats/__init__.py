"""Saves, views and events as JSON."""
