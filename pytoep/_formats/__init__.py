"""Saves, views and events as JSON. States and views reach these functions through their game's descriptor."""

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
