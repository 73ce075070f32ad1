"""A tracker as JSON: what it was told, which loading tells it again."""

from pytoep._base.rules import BaseRules
from pytoep._formats.documents import MOST_MOVES, TRACKER, Fields, dump
from pytoep._tracker import CARDS, Tracker
from pytoep._util.checks import within
from pytoep.errors import IllegalMoveError, NotationError, RecordError


def write_tracker(tracker: Tracker) -> str:
    rules, entries = tracker.rules, tracker.entries
    if len(entries) > MOST_MOVES:
        raise RecordError(f"a save holds at most {MOST_MOVES:,} entries, and this tracker has {len(entries):,}")
    joined = {"joined": tracker._joined} if tracker._joined else {}
    return dump(TRACKER, rules, {"seat": tracker.seat, "dealer": tracker._start.dealer, **joined, "entries": entries})


def _tell(tracker: Tracker, entry: object, where: str) -> None:
    who, text = entry if type(entry) is list and len(entry) == 2 else (None, None)
    if type(text) is not str or not (type(who) is int or who == CARDS):
        raise RecordError(f"{where}: is neither a seat and a move, nor cards")
    try:
        if type(who) is int:
            tracker.play(text, who)
        else:
            tracker.receive(text)
    except NotationError:  # its message quotes the text, which may be most of a hand
        raise RecordError(f"{where}: has a card or move that this game does not") from None
    except IllegalMoveError as error:  # so may its detail
        raise RecordError(f"{where}: cannot be ({error.reason})") from None


def read_tracker(document: Fields, rules: BaseRules) -> Tracker:
    with document.reading():
        dealer = within(document["dealer"], "dealer", 0, rules.players - 1)
        tracker = Tracker(rules, document["seat"], dealer)
        if "joined" in document:
            tracker = Tracker(rules, tracker.seat, dealer, **document["joined"])
    entries = document["entries"]
    if not isinstance(entries, list) or len(entries) > MOST_MOVES:
        raise RecordError(f"entries: must be a list of at most {MOST_MOVES:,} entries")
    for index, entry in enumerate(entries):
        _tell(tracker, entry, f"entries[{index}]")
    return tracker
