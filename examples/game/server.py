"""The game's own server. It holds the API key, and gives each player a token.

KENLOOM_KEY=... python examples/game/server.py

KENLOOM_URL is Kenloom's address (http://127.0.0.1:8000), and PORT the game's own port (8001).
"""

import json
import os
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from secrets import token_hex

from kenloom.client import ApiError, Client

URL = os.environ.get("KENLOOM_URL", "http://127.0.0.1:8000").rstrip("/")
kenloom = Client(URL, os.environ["KENLOOM_KEY"], retries=1)


class Game(BaseHTTPRequestHandler):
    def do_GET(self):
        page = Path(__file__).with_name("index.html").read_text("utf-8")
        self.reply(200, "text/html", page, self.player())

    def do_POST(self):
        player = self.player()
        try:
            token = kenloom.learner("bubbles", player).token(seconds=600).token
        except ApiError as error:
            self.reply(502, "text/plain", str(error), player)
        else:
            session = {"url": URL, "player": player, "token": token}
            self.reply(200, "application/json", json.dumps(session), player)

    def player(self):
        """A real game would use its own sign-in."""
        known = re.search(r"\bplayer=([0-9a-f]{32})\b", self.headers.get("Cookie", ""))
        return known[1] if known else token_hex(16)

    def reply(self, status, kind, text, player):
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Set-Cookie", f"player={player}; HttpOnly; SameSite=Lax; Max-Age=9999999")
        self.end_headers()
        self.wfile.write(text.encode())


with ThreadingHTTPServer(("127.0.0.1", int(os.environ.get("PORT", 8001))), Game) as server:
    print(f"Play at http://127.0.0.1:{server.server_port}/", flush=True)
    server.serve_forever()
