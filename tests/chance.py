"""A chi-square test for seeded counts."""


def assert_fits(counts, weights):
    """The counts are in proportion to the weights. A fair source would fail less than once in a million seeds."""
    weights = {cell: weight for cell, weight in weights.items() if weight}
    assert {cell for cell, count in counts.items() if count} <= set(weights), "something impossible happened"
    scale, freedom = sum(counts.values()) / sum(weights.values()), len(weights) - 1
    chi_square = sum((counts.get(cell, 0) - weight * scale) ** 2 / (weight * scale) for cell, weight in weights.items())
    if freedom:
        # Wilson and Hilferty: the cube root of a chi-square is nearly normal.
        variance = 2 / (9 * freedom)
        assert chi_square < freedom * (1 - variance + 5 * variance**0.5) ** 3, f"{freedom} degrees of freedom"
