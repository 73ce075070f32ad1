"""Tock's pictures, picker, typed input and hints."""
