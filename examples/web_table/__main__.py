"""Starts the server."""

import argparse

import uvicorn

from .app import Lobby, create_app

parser = argparse.ArgumentParser(prog="web_table", description="Toepen and Tock in a browser.")
parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
parser.add_argument("--port", default=8000, type=int, help="the port to listen on (default: %(default)s)")
options = parser.parse_args()
if not 0 <= options.port <= 65535:
    parser.error("the port must be from 0 to 65535")

# A seat's link is its password, so requests stay out of the log.
uvicorn.run(create_app(Lobby()), host=options.host, port=options.port, access_log=False)
