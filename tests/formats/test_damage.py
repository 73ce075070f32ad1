"""A save or view that is damaged gets a RecordError that says where and why, and shows no card."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pytoep
from pytoep import RecordError
from tests.formats.test_records import NAMES, golden, with_checksum
from tests.games import EFFORT, played

TEXTS = [golden(name, kind) for name in NAMES for kind in ("save", "view")]
CARD = re.compile(r"\b(?:10|[2-9JQKA])[cdhs]\b")
WHERE_AND_WHY = re.compile(r"(the text|the table|line \d+, column \d+|byte \d+|[a-z_]+(\.\w+|\[\d+\])*):? .{6,}")
GONE = object()
ODD_VALUES = [GONE, None, True, False, -1, 0, 1, 2, 3, 5, 8, 127, 255, 256, 2**32 - 1, 2**63, 10**30, 1.0, float("nan")]
ODD_VALUES += [
    "",
    "new",
    "play",
    "over",
    "h4",
    "base",
    "0*",
    "fold",
    "X",
    "7",
    "\ud800",
    "{}",
    [],
    [[]],
    [0],
    [0, 0],
    {},
]


def refusal(text):
    with pytest.raises(RecordError) as raised:
        pytoep.from_json(text)
    message = str(raised.value)
    assert WHERE_AND_WHY.fullmatch(message)
    assert len(message) < 400
    assert not CARD.search(message)
    return message


def edited(text, path, value):
    document = holder = json.loads(text)
    for step in path[:-1]:
        holder = holder[step]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return document


@st.composite
def edits(draw):
    """A document, and the same with one value replaced: by an odd one, a near one, or its neighbour."""
    text, path = draw(st.sampled_from(TEXTS)), []
    value = json.loads(text)
    while isinstance(value, dict | list) and value and (not path or draw(st.integers(0, 4))):
        holder = value
        path.append(draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))))
        value = value[path[-1]]
    near = (
        [value + 1, value - 1] if type(value) is int else [value * 2, value[1:]] if type(value) in (str, list) else []
    )
    near += holder[:8] if isinstance(holder, list) else []
    return text, edited(text, path, draw(st.sampled_from(near * 4 + ODD_VALUES)))


@settings(max_examples=700 * EFFORT)
@given(edits())
def test_any_edit_is_refused(edit):
    text, document = edit
    if json.dumps(document) != json.dumps(json.loads(text)):
        refusal(json.dumps(document))


@settings(max_examples=700 * EFFORT)
@given(edits())
def test_an_edit_with_a_fresh_checksum_is_refused_or_is_a_sound_game(edit):
    text = with_checksum(edit[1])
    try:
        loaded = pytoep.from_json(text)
    except RecordError:
        refusal(text)
        return
    assert all(map(loaded.is_legal, loaded.legal_moves()))
    assert pytoep.from_json(loaded.to_json()) == loaded
    with suppress(pytoep.SetupError):  # a view can be sound and yet fit no deal of the hidden cards
        state = played(loaded.sample(1) if hasattr(loaded, "sample") else loaded, max_moves=40)
        assert pytoep.from_json(state.to_json()) == state


@settings(max_examples=400 * EFFORT)
@given(st.sampled_from(TEXTS), st.floats(0, 1), st.integers(0, 3), st.binary(max_size=3))
def test_damaged_bytes_are_refused_or_harmless(text, where, lost, noise):
    data, place = text.encode(), int(where * len(text))
    data = data[:place] + noise + data[place + lost :]
    try:
        loaded = pytoep.from_json(data)
    except RecordError:
        refusal(data)
    else:
        assert loaded == pytoep.from_json(text)


@pytest.mark.parametrize("kind", ["save", "view"])
def test_a_text_cut_off_anywhere_is_refused(kind):
    text = golden("toepen-pot", kind).strip()
    assert "empty" in refusal("")
    for end in range(1, len(text)):
        assert "cut short" in refusal(text[:end])


@pytest.mark.parametrize(
    "name, kind, path, value, message",
    [
        ("tock-dog", "save", ["version"], 3, "version: 3 is newer than this pytoep reads (2); upgrade pytoep"),
        ("tock-dog", "view", ["version"], 3, "version: 3 is newer"),
        ("tock-dog", "save", ["version"], "1", "version: '1' is not a version number"),
        ("tock-dog", "save", ["format"], "pgn", "format: 'pgn' is not a pytoep save or view"),
        ("tock-dog", "save", ["game"], "os", "game: 'os' is neither toepen nor tock"),
        ("tock-dog", "save", ["rules", "bounce"], True, "rules: there is no option 'bounce'"),
        ("tock-dog", "save", ["rules", "side"], 17, "rules: side must be"),
        ("tock-dog", "save", ["moves"], GONE, "moves: is missing"),
        ("tock-dog", "save", ["moves", 3], "fold", "moves[3]: is not a seat and a move"),
        ("tock-dog", "save", ["moves", 3, 0], 4, "moves[3]: seat 4 cannot play it: you do not hold that card"),
        ("tock-dog", "save", ["moves", 3, 1], "7h:giv", "moves[3]: is not a move of Tock"),
        ("tock-dog", "save", ["dealt", 1, "hands", 0], "As", "dealt[1]: does not agree with the rest"),
        ("tock-dog", "save", ["generator", "key"], "00", "generator.key: has a value of the wrong type, size or range"),
        ("tock-dog", "save", ["generator", "algorithm"], "mt", "generator.algorithm: is not chacha20"),
        ("tock-setup", "save", ["start", "stock", 0], "7h", "start: a card is there more often than in the pack"),
        ("tock-setup", "save", ["start", "seats", 0, "hand", 0], "7h ?", "start.seats[0].hand: has a card, place or"),
        ("tock-setup", "save", ["start", "pawns", 1, 0], "12", "start: two pawns stand on 12"),
        ("tock-dog", "view", ["seat"], 6, "seat: has a value of the wrong type, size or range"),
        ("tock-dog", "view", ["is_over"], True, "is_over: does not agree with the rest"),
        ("toepen-knock", "view", ["scores", 0], 11, "the table: seat 0 has an impossible score"),
        ("toepen-knock", "view", ["ply"], 3, "checksum: does not match"),
        ("toepen-knock", "save", ["moves", -1], GONE, "checksum: does not match"),
        ("toepen-knock", "save", ["rules", "limit"], 11, "checksum: does not match"),
    ],
)
def test_the_message_says_where_and_why(name, kind, path, value, message):
    assert refusal(json.dumps(edited(golden(name, kind), path, value))).startswith(message)


OUTSIZED = {
    "longer than 64 MB": lambda: " " * (64 * 2**20 + 1),
    "too many parts": lambda: "[" + "0," * 11_000_000 + "0]",
    "at most 1,000,000 moves": lambda: json.dumps(edited(golden("toepen-pot"), ["moves"], [0] * 1_000_001)),
    "nested more than 16": lambda: "[" * 100_000,
    "more than 16 levels": lambda: '{"a":' * 17 + "0" + "}" * 17,
    "number that is too long": lambda: '{"version":' + "9" * 5000 + "}",
    "not a JSON object": lambda: "[" * 16 + "]" * 16,
    "is not utf-8": lambda: b'{"format": "\xff"}',
}


@pytest.mark.parametrize("words", OUTSIZED)
def test_what_no_save_could_be_is_refused_before_any_replay(words):
    assert words in refusal(OUTSIZED[words]())


def test_something_that_is_not_text_is_a_mistake_in_the_program():
    with pytest.raises(TypeError, match="text or bytes, not dict"):
        pytoep.from_json({})
