"""A studio's own server: it keeps its users' chips, and runs a salon with stakes in which they find their own tables.

    OKEY101_SALONS='[{"id": "stakes", "admission": true, "bots": false}]' okey101 up
    python examples/studio_server.py .okey101/studio.key chips.db [ADDRESS [HTTP_PORT]]

    POST /sign-in  {"user": "ayse"}                              -> the token for that user's app
    POST /buy-in   {"id": "b1", "user": "ayse", "seconds": 600}  -> takes the stake, and admits them for one game
    POST /chips    {}                                            -> everyone's chips, and the stakes held and kept

An app buys in when a seat is refused with ADMISSION_REQUIRED, under a new random id that it keeps for its retries.
This server may be killed at any moment, and okey101's database may be restored from an older backup. It trusts its
callers, so it listens on loopback: put your own login in front.
"""

import asyncio
import json
import math
import sqlite3
import sys
import threading
import time
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from okey101.client import AuthenticationError, RefusedError, Studio

SALON, STAKE, WELCOME_CHIPS = "stakes", 100, 1000
SCHEMA = """
    CREATE TABLE IF NOT EXISTS users (id TEXT PRIMARY KEY, chips INTEGER NOT NULL CHECK (chips >= 0));
    CREATE TABLE IF NOT EXISTS stakes (
        id TEXT PRIMARY KEY, user TEXT NOT NULL, expires INTEGER NOT NULL, admitted INTEGER, paid INTEGER
    );
    CREATE TABLE IF NOT EXISTS feed (only_row INTEGER PRIMARY KEY, cursor INTEGER NOT NULL);
"""


class House:
    def __init__(self, studio: Studio, books: sqlite3.Connection) -> None:
        self.studio, self.books = studio, books
        self.admitting = asyncio.Lock()  # A refusal must not refund a stake that a twin request is admitting.

    async def sign_in(self, user: str) -> dict[str, str]:
        session = await self.studio.sign_in_player(user, name=user)
        with self.books:
            self.books.execute("INSERT OR IGNORE INTO users VALUES (?, ?)", (user, WELCOME_CHIPS))
        return {"refresh_token": session.refresh_token}

    async def chips(self) -> dict[str, Any]:
        (held,) = self.books.execute("SELECT count(*) FROM stakes WHERE paid IS NULL").fetchone()
        (kept,) = self.books.execute("SELECT coalesce(sum(? - paid), 0) FROM stakes", (STAKE,)).fetchone()
        return {"users": dict(self.books.execute("SELECT id, chips FROM users")), "held": held * STAKE, "kept": kept}

    async def buy_in(self, id: str, user: str, seconds: int = 600) -> dict[str, str]:
        if not (isinstance(id, str) and 0 < len(id) <= 50 and id.isascii() and 0 < seconds <= 86_400):
            raise ValueError("give an id of 1 to 50 ASCII characters, and 1 to 86400 seconds")
        with self.books:
            new = "INSERT OR IGNORE INTO stakes (id, user, expires) VALUES (?, ?, ?)"
            if self.books.execute(new, (id, user, math.ceil(time.time() + seconds))).rowcount:
                self.add_chips(user, -STAKE)
        await self.admit(id)
        if self.books.execute("SELECT 1 FROM stakes WHERE id = ? AND admitted IS NULL", (id,)).fetchone():
            raise ValueError("that stake has been settled: buy in under a new id")
        return {}

    async def admit(self, stake_id: str) -> None:
        async with self.admitting:
            query = "SELECT user, expires FROM stakes WHERE id = ? AND admitted IS NULL AND paid IS NULL"
            for user, expires in self.books.execute(query, (stake_id,)).fetchall():
                until = datetime.fromtimestamp(expires, UTC)
                try:
                    # The same request id and fields make this safe to send again after a crash.
                    await self.studio.admit(
                        user, SALON, reference=stake_id, until=until, request_id=f"admit/{stake_id}"
                    )
                except AuthenticationError:
                    raise  # A refused key says nothing about an earlier try.
                except RefusedError as refusal:
                    if refusal.reason != "REFERENCE_TAKEN":  # That would mean that an earlier try was accepted.
                        with self.books:
                            self.pay(stake_id, STAKE)
                        raise
                with self.books:
                    self.books.execute("UPDATE stakes SET admitted = 1 WHERE id = ?", (stake_id,))

    async def admit_the_charged(self) -> None:
        """Finishes what a crash left between a charge and its admission."""
        for (stake_id,) in self.books.execute(
            "SELECT id FROM stakes WHERE admitted IS NULL AND paid IS NULL"
        ).fetchall():
            try:
                await self.admit(stake_id)
            except RefusedError as refusal:
                print(f"stake {stake_id!r} was not admitted: {refusal}", flush=True)

    async def admitted_stakes(self) -> list[str]:
        return [row[0] for row in self.books.execute("SELECT id FROM stakes WHERE admitted AND paid IS NULL")]

    async def settle_stakes(self) -> None:
        (cursor,) = self.books.execute("SELECT max(cursor) FROM feed").fetchone()
        async for settled in self.studio.settlements(after=cursor, held=self.admitted_stakes):
            # The payments and the cursor commit together, and a stake that was paid before is left out.
            with self.books:
                unpaid = "SELECT id FROM stakes WHERE id = ? AND paid IS NULL"
                held = [row[0] for it in settled.admissions for row in self.books.execute(unpaid, (it.reference,))]
                for stake_id, amount in settled.payouts(dict.fromkeys(held, STAKE)).items():
                    self.pay(stake_id, amount)
                    print(f"stake {stake_id!r} pays {amount}", flush=True)
                if settled.cursor is not None:
                    self.books.execute("INSERT OR REPLACE INTO feed VALUES (1, ?)", (settled.cursor,))

    def pay(self, stake_id: str, amount: int) -> None:
        query = "UPDATE stakes SET paid = ? WHERE id = ? AND paid IS NULL RETURNING user"
        for (user,) in self.books.execute(query, (amount, stake_id)).fetchall():
            self.add_chips(user, amount)

    def add_chips(self, user: str, amount: int) -> None:
        if not self.books.execute("UPDATE users SET chips = chips + ? WHERE id = ?", (amount, user)).rowcount:
            raise ValueError(f"{user!r} has not signed in")


def serve_http(house: House, port: int) -> int:
    loop = asyncio.get_running_loop()
    routes: dict[str, Any] = {"/sign-in": house.sign_in, "/buy-in": house.buy_in, "/chips": house.chips}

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
        await asyncio.gather(house.admit_the_charged(), house.settle_stakes())


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    asyncio.run(main(Path(sys.argv[1]).read_text(), *sys.argv[2:5]))
