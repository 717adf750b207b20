"""A studio's own server: it keeps its users' chips, charges an entry, seats them and pays the winners.

With `okey101 up` running: python examples/studio_server.py .okey101/studio.key chips.db [ADDRESS [HTTP_PORT]]

    POST /sign-in  {"user": "ayse"}                                   -> the token for that user's app
    POST /match    {"id": "m1", "users": ["ayse", "can", "ece", "ali"]}  -> the table
    POST /chips    {}                                                 -> everyone's chips

It may be killed at any moment. It trusts its callers, so it listens on loopback: put your own login in front.
"""

import asyncio
import json
import math
import sqlite3
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from okey101.client import AuthenticationError, RefusedError, Studio
from okey101.v1.studio_pb2 import GameSummary

ENTRY, WELCOME_CHIPS, ROUNDS = 100, 1000, 1
SCHEMA = """
    CREATE TABLE IF NOT EXISTS users (id TEXT PRIMARY KEY, chips INTEGER NOT NULL CHECK (chips >= 0));
    CREATE TABLE IF NOT EXISTS matches (id TEXT PRIMARY KEY, users TEXT NOT NULL, table_id TEXT, settled INTEGER);
    CREATE TABLE IF NOT EXISTS feed (only_row INTEGER PRIMARY KEY, cursor INTEGER NOT NULL);
"""


class House:
    def __init__(self, studio: Studio, books: sqlite3.Connection) -> None:
        self.studio, self.books = studio, books
        self.seating = asyncio.Lock()  # A refusal must not refund a match that a twin request is seating.

    async def sign_in(self, user: str) -> dict[str, str]:
        session = await self.studio.sign_in_player(user, name=user)
        with self.books:
            self.books.execute("INSERT OR IGNORE INTO users VALUES (?, ?)", (user, WELCOME_CHIPS))
        return {"refresh_token": session.refresh_token}

    async def chips(self) -> dict[str, int]:
        return dict(self.books.execute("SELECT id, chips FROM users"))

    async def match(self, id: str, users: list[str]) -> dict[str, str]:
        with self.books:
            new = "INSERT OR IGNORE INTO matches (id, users) VALUES (?, ?)"
            if self.books.execute(new, (id, json.dumps(users))).rowcount:
                self.add_chips(users, [-ENTRY] * 4)
        async with self.seating:
            return {"table_id": await self.seat(id)}

    async def seat(self, match_id: str) -> str:
        query = "SELECT users, table_id, settled FROM matches WHERE id = ?"
        users, table_id, settled = self.books.execute(query, (match_id,)).fetchone()
        if table_id:
            return str(table_id)
        if settled:
            raise ValueError("that match is over")
        try:
            # The stored request id makes this safe to send again after a crash.
            table_id = await self.studio.reserve_table(
                json.loads(users), reference=match_id, request_id=f"seat/{match_id}", rounds=ROUNDS
            )
        except RefusedError as refusal:
            if not isinstance(refusal, AuthenticationError):  # A refused key says nothing of an earlier try.
                with self.books:
                    self.settle(match_id, [ENTRY] * 4)
            raise
        with self.books:
            self.books.execute("UPDATE matches SET table_id = ? WHERE id = ?", (table_id, match_id))
        return table_id

    async def seat_the_charged(self) -> None:
        """Finishes what a crash or an outage left between the charge and the seats."""
        while True:
            for (match_id,) in self.books.execute(
                "SELECT id FROM matches WHERE table_id IS NULL AND settled IS NULL"
            ).fetchall():
                try:
                    async with self.seating:
                        await self.seat(match_id)
                except (RefusedError, ValueError) as refusal:
                    print(f"match {match_id!r} was not seated: {refusal}", flush=True)
            await asyncio.sleep(10)

    async def follow_events(self) -> None:
        (cursor,) = self.books.execute("SELECT max(cursor) FROM feed").fetchone()
        async for event in self.studio.watch_events(after=cursor):
            # The payment and the cursor commit together, or neither does: that is the whole of "exactly once".
            with self.books:
                if event.HasField("game_ended"):
                    self.settle(event.reference, prizes(event.game_ended))
                elif event.HasField("table_cancelled"):
                    self.settle(event.reference, [ENTRY] * 4)
                self.books.execute("INSERT OR REPLACE INTO feed VALUES (1, ?)", (event.id,))
            print(f"handled event {event.id}: {event.WhichOneof('kind')}", flush=True)

    def settle(self, match_id: str, amounts: list[int]) -> None:
        query = "UPDATE matches SET settled = 1 WHERE id = ? AND settled IS NULL RETURNING users"
        for (users,) in self.books.execute(query, (match_id,)).fetchall():
            self.add_chips(json.loads(users), amounts)

    def add_chips(self, users: list[str], amounts: list[int]) -> None:
        for user, amount in zip(users, amounts, strict=True):
            if not self.books.execute("UPDATE users SET chips = chips + ? WHERE id = ?", (amount, user)).rowcount:
                raise ValueError(f"{user!r} has not signed in")


def prizes(game: GameSummary) -> list[int]:
    """By seat. The best placed of those who stayed share the pot; a game with no result is refunded."""
    stayed = {index: seat.place for index, seat in enumerate(game.seats) if seat.place and seat.HasField("player")}
    winners = [index for index, place in stayed.items() if place == min(stayed.values())]
    if not winners:
        return [ENTRY] * 4
    share, odd_chips = divmod(4 * ENTRY, len(winners))
    return [share + (winners.index(index) < odd_chips) if index in winners else 0 for index in range(4)]


def serve_http(house: House, port: int) -> int:
    loop = asyncio.get_running_loop()
    routes: dict[str, Any] = {"/sign-in": house.sign_in, "/match": house.match, "/chips": house.chips}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            try:
                fields = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                status, answer = 200, asyncio.run_coroutine_threadsafe(routes[self.path](**fields), loop).result()
            except (RefusedError, sqlite3.IntegrityError, KeyError, TypeError, ValueError) as error:
                status, answer = 400, {"error": str(error)}
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_port


async def main(key: str, database: str, address: str = "127.0.0.1:50101", http_port: str = "8101") -> None:
    books = sqlite3.connect(database)
    books.executescript(SCHEMA)
    async with Studio(address, key=key, retry_for=math.inf) as studio:
        house = House(studio, books)
        print(f"listening on http://127.0.0.1:{serve_http(house, int(http_port))}", flush=True)
        await asyncio.gather(house.seat_the_charged(), house.follow_events())


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    asyncio.run(main(Path(sys.argv[1]).read_text(), *sys.argv[2:5]))
