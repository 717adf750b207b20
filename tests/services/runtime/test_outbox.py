"""Facts reach a stand-in for the rating service's inbox."""

import asyncio

import pytest

from okey101.wire.errors import WireError
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.host import Service
from okey101_runtime.internal import facts_pb2
from tests.support.stacks import eventually
from tests.support.stub_service import schema_in

TABLE = """
    CREATE TABLE outbox (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, destination text NOT NULL, payload bytea NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(), due_at timestamptz NOT NULL DEFAULT now()
    )
"""


def fact(name):
    return facts_pb2.RatingFact(created_player_id=name)


class Post:
    """Two sending replicas and an inbox."""

    def __init__(self, stack, schema):
        self.stack, self.schema = stack, schema
        self.received, self.outboxes, self.faults = [], [], {"rejected": WireError("facts", "is bad")}

    async def install_sender(self, host):
        self.database = await host.open_database(self.schema)
        self.outboxes.append(host.start_outbox(self.database, "rating"))

    async def start_inbox(self):
        async def install(host):
            host.internal.mount(
                facts_pb2.DESCRIPTOR.services_by_name["RatingInboxService"], self, {"DeliverToRating": 0}
            )

        await self.stack.start("rating", service=Service("rating", install))

    async def DeliverToRating(self, request, call):
        names = [fact.created_player_id for fact in request.facts]
        for name in self.faults.keys() & names:
            raise self.faults[name]
        self.received += names
        return b""

    async def send(self, *names, then=None):
        async with self.database.transaction() as connection:
            await Outbox.add(connection, *map(fact, names))
            if then:
                await connection.execute(then)
        for outbox in self.outboxes:
            outbox.wake()

    async def until(self, condition):
        await eventually(lambda: self.database.fetchval(f"SELECT {condition} FROM outbox"))


@pytest.fixture
async def post(new_stack, tmp_path):
    post = Post(new_stack(replicas={"engine": 2}), schema_in(tmp_path, m0001_outbox=TABLE))
    await post.stack.start("engine", service=Service("engine", post.install_sender, post.schema))
    return post


async def test_two_replicas_send_each_fact_once_and_delete_it(post):
    await post.start_inbox()
    names = [f"p{number:03}" for number in range(350)]
    await asyncio.gather(post.send(*names[:250]), *map(post.send, names[250:]))
    await post.until("count(*) = 0")
    assert sorted(post.received) == names


async def test_a_fact_whose_cause_is_rolled_back_is_not_sent(post):
    await post.start_inbox()
    with pytest.raises(Exception, match="division by zero"):
        await post.send("undone", then="SELECT 1 / 0")
    await post.send("done")
    await post.until("count(*) = 0")
    assert post.received == ["done"]


async def test_facts_wait_for_a_peer_that_is_down_also_across_a_restart(post):
    await post.send("a", "b", "c")
    # Tried and put off, not merely claimed.
    await post.until("count(*) = 3 AND bool_and(due_at > created_at AND due_at < now() + interval '1 s')")
    await post.stack.stop()
    await post.stack.start("engine", service=Service("engine", post.install_sender))
    await post.start_inbox()
    await post.until("count(*) = 0")
    assert post.received == ["a", "b", "c"]


@pytest.mark.parametrize("kind", ["rejected", "crashing", "corrupt", "oversized"])
async def test_one_bad_fact_is_kept_and_holds_up_no_other(post, kind):
    await post.start_inbox()
    post.faults["crashing"] = KeyError("a bug")
    corrupt = r"UPDATE outbox SET payload = '\xff' WHERE id = 2" if kind == "corrupt" else None
    await post.send("a", "x" * 2**20 if kind == "oversized" else kind, "c", then=corrupt)
    await post.until("array_agg(id) = '{2}'")
    assert post.received == ["a", "c"]
    await post.database.execute("UPDATE outbox SET payload = $1, due_at = now()", fact("mended").SerializeToString())
    await post.until("count(*) = 0")
    assert post.received == ["a", "c", "mended"]
