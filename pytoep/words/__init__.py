"""Sentences for players."""

from pytoep.words import en


def refusal(reason: str, detail: str) -> str:
    """Why a move was refused."""
    return en.REASONS[reason].format(en.SUITS[detail] if reason == "must_follow_suit" else detail)
