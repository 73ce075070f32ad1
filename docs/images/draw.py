"""Draws the manual's pictures: `python docs/images/draw.py`."""

from pathlib import Path

from pytoep import tock, toepen


def toepen_view() -> toepen.View:
    hands = ["10s 9h Ad Kc", "Js 7h Qd 8c", "8s Kh 7d 10c", "As Qh 8d Jd"]
    state = toepen.State.setup(hands=hands, scores=[3, 6, 2, 5], seed=0)
    for move in ["9h", "7h", "Kh", "Qh", "Kc", "8c", "10c", "Jd", "7d", "knock", "call", "fold", "call", "8d"]:
        state.play(move)
    return state.view(0)


def tock_view() -> tock.View:
    pawns = ["0* 23 61 h4", "18* 30 45", "39 10 h3 h4", "44 51 h4"]
    hands = ["As 7h Jd 4c", "2c 9d Kh 8d", "3c 8s 5d Qs", "7s Qd 6h 10c"]
    state = tock.State.setup(pawns=pawns, hands=hands, turn=1, seed=0)
    for move in ["9d:30-39", "5d:10-15", "7s:44-48,51-h1"]:
        state.play(move)
    return state.view(0)


DUTCH, FRENCH = ["Zuid", "West", "Noord", "Oost"], ["Sud", "Ouest", "Nord", "Est"]
PICTURES = {
    "toepen.svg": lambda: toepen_view().to_svg(DUTCH, width=430),
    "tock.svg": lambda: tock_view().to_svg(FRENCH, width=380),
    "toepen-upright.svg": lambda: toepen_view().to_svg(DUTCH, layout="upright"),
    "tock-upright.svg": lambda: tock_view().picker(FRENCH, taps=["move:7h:0-2", "place:23"]).to_svg(recent=True),
}

if __name__ == "__main__":
    for name, draw in PICTURES.items():
        Path(__file__).with_name(name).write_text(draw() + "\n", encoding="utf-8")
