"""A studio's request as one transaction, applied once. Its id is locked first, then players by id, then tables."""

from collections.abc import Awaitable, Callable

from okey101_lobby.transactions.requests import with_detours
from okey101_lobby.transactions.tables import TableTransaction, TableTransactions
from okey101_runtime.ids import new_id
from okey101_runtime.request_ids import Request, request_digest, request_id_reused


class Requests:
    def __init__(self, transactions: TableTransactions) -> None:
        self._transactions = transactions
        self.database = transactions.database
        self.clock = transactions.clock

    async def run(
        self, request: Request, work: Callable[[TableTransaction], Awaitable[str]], *, personal: bool = False
    ) -> str:
        """The result of `work`, or what it was when this request was first accepted.

        A `personal` request results in a player's id, and is forgotten when that player is deleted.
        """
        request_id = request.request_id or new_id("request")
        digest = request_digest(request)
        # The update changes nothing. It waits for a twin of this request that is under way, and returns its row.
        claim = """
            INSERT INTO studio_requests AS old (request_id, digest, created_at) VALUES ($1, $2, $3)
            ON CONFLICT (request_id) DO UPDATE SET digest = old.digest RETURNING digest, result
        """
        accept = "UPDATE studio_requests SET result = $2, player_id = $3 WHERE request_id = $1"

        async def attempt() -> str:
            async with self._transactions.transaction() as transaction:
                [(first_digest, result)] = await transaction.connection.fetch(
                    claim, request_id, digest, transaction.now
                )
                if first_digest != digest:
                    raise request_id_reused()
                if result is None:
                    result = await work(transaction)
                    await transaction.connection.execute(accept, request_id, result, result if personal else None)
                return str(result)

        return await with_detours(attempt)
