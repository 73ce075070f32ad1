"""A real server on loopback, and Chromium."""

import asyncio
import os
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest
import uvicorn
from playwright.sync_api import sync_playwright

from examples.web_table.app import Lobby, create_app
from tests.web_table.players import SMALL, Player

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP table.test 127.0.0.1",  # a second address, which is neither local nor secure
    "--no-first-run",
]


def opened(lobby, room):
    """Its links. Playwright has an event loop on the tests' thread, so this runs on another."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, lobby.open(room)).result()


@dataclass
class Server:
    url: str
    lobby: Lobby

    def links(self, room):
        return {seat: self.url + link for seat, link in opened(self.lobby, room).items()}


@pytest.fixture(scope="module")
def server():
    lobby = Lobby()
    running = uvicorn.Server(uvicorn.Config(create_app(lobby), log_level="warning"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        yield Server(f"http://127.0.0.1:{listener.getsockname()[1]}", lobby)
        running.should_exit = True
        thread.join()
    lobby.storage.close()


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium")
    if path is None:
        message = "the browser table's test needs chromium on PATH"
        pytest.fail(message) if "CI" in os.environ else pytest.skip(message)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def sit(chromium):
    players = []

    def sit(link, screen=SMALL, script=""):
        players.append(Player(chromium, link, screen, script))
        return players[-1]

    yield sit
    for player in players:
        player.page.context.close()
        assert player.faults == []
