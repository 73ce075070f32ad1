"""The functions that states and views reach through their game's descriptor.

They are not in `__init__`: a thread that imports one of these modules would deadlock with one that imports the package.
"""

from pytoep._formats.extra import checked_extra
from pytoep._formats.older import older_view_state
from pytoep._formats.records import from_json, start_fields, write_game, write_view
from pytoep._formats.trackers import write_tracker
from pytoep._formats.transcript import read_transcript, transcript_of_events, transcript_of_pages

__all__ = [
    "checked_extra",
    "from_json",
    "older_view_state",
    "read_transcript",
    "start_fields",
    "transcript_of_events",
    "transcript_of_pages",
    "write_game",
    "write_tracker",
    "write_view",
]
