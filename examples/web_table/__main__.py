"""Starts the server."""

import argparse
import gc
import os
import sqlite3

import uvicorn

from .app import create_app
from .lobby import Lobby


class Server(uvicorn.Server):
    async def shutdown(self, sockets: object = None) -> None:
        """Ends the process without waiting for requests or threads. All that has been answered is in the file, and
        after a restart the pages ask again and the bots think again.
        """
        lobby.storage.close()
        os._exit(0)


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

# A seat's link is its password, so requests stay out of the log.
Server(uvicorn.Config(create_app(lobby), host=options.host, port=options.port, access_log=False)).run()
