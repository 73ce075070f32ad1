"""Cards and moves as text: their notation, and the ways in which people type them."""
