"""Starts the server."""

import argparse
import gc
import sqlite3

import uvicorn

from .app import create_app
from .lobby import Lobby

parser = argparse.ArgumentParser(prog="web_table", description="Toepen and Tock in a browser.")
parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
parser.add_argument("--port", default=8000, type=int, help="the port to listen on (default: %(default)s)")
parser.add_argument("--db", default="web_table.sqlite3", help="the file that keeps the tables (default: %(default)s)")
options = parser.parse_args()
if not 0 <= options.port <= 65535:
    parser.error("the port must be from 0 to 65535")
try:
    lobby = Lobby(path=options.db)
except (OSError, sqlite3.Error) as error:
    parser.error(f"cannot keep the tables in {options.db}: {error}")

gc.freeze()  # or each full collection would hold up every table while it goes through the imported modules

# A seat's link is its password, so requests stay out of the log. Pages that wait for news must not hold up a stop.
uvicorn.run(create_app(lobby), host=options.host, port=options.port, access_log=False, timeout_graceful_shutdown=1)
