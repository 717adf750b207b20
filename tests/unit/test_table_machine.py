"""A table and its deadlines, under any sequence of players' actions and waits."""

import contextlib
import copy
import random
from datetime import UTC, datetime, timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from okey101.v1.errors_pb2 import ERROR_REASON_ENGINE_FULL
from okey101.v1.lobby_pb2 import StartGameRequest
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL, TableRules
from okey101.wire.errors import WireError
from okey101_lobby.model import holds, kinds, settling, snapshots, starts, tickets
from okey101_lobby.model.deadlines import Deadlines
from okey101_lobby.model.salons import Salon
from okey101_lobby.model.tables import Status, new_table
from okey101_runtime.errors import ApiError

DEADLINES = Deadlines(*(timedelta(seconds=seconds) for seconds in (120, 900, 3600, 300)))
PLAYERS = ("ayse", "can", "ece", "ali", "deniz")
players, seats = st.sampled_from(PLAYERS), st.sampled_from([None, 0, 1, 2, 3])


class TableMachine(RuleBasedStateMachine):
    @initialize(kind=st.sampled_from(["hosted", "reserved", "ticket", "matchmade"]), count=st.integers(1, 4))
    def open_table(self, kind, count):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.table = new_table(Salon(id="main"), TableRules(), self.now, private=kind == "reserved")
        for player in PLAYERS[: count if kind == "hosted" else 4]:
            self.table.sit(player, None, self.now)
        if kind == "reserved":
            self.table.reserved_ids, self.table.start_by = list(PLAYERS[:4]), self.now + DEADLINES.start
        if kind in ("ticket", "matchmade"):
            queued = [tickets.queued_seat(player, None, "0", None, self.now) for player in PLAYERS[:count]]
            queue = [tickets.new_ticket(Salon(id="main"), self.table.rules, seat, self.now) for seat in queued]
            self.table = queue[0] if kind == "ticket" else tickets.match(queue, random.Random(count), self.now)
        self.bound_ids = set(self.table.player_ids) if kind == "matchmade" else set()
        self.settle()
        if self.table.awaits_engine:
            self.engine_answers(accepts=True)

    def settle(self):
        settling.settle(self.table, self.now)
        settled = copy.deepcopy(self.table)
        settling.settle(self.table, self.now)
        assert self.table == settled
        self.table.changed_at = self.now

    @contextlib.contextmanager
    def request(self):
        """A refused request is rolled back, as in a transaction."""
        before = copy.deepcopy(self.table)
        try:
            yield self.table
        except (ApiError, WireError):
            self.table = before
        else:
            self.settle()

    @rule(player=players, seat=seats)
    def join(self, player, seat):
        with self.request() as table:
            if table.seat_of(player) is None:
                table.require_hosted()
                table.sit(player, seat, self.now)
            else:
                table.move(player, seat, self.now, code="", barred=())

    @rule(player=players)
    def leave(self, player):
        with self.request() as table:
            table.leave(table.require_seat(player), self.now)

    @rule(seat=seats)
    def add_bot(self, seat):
        with self.request() as table:
            table.require_host(table.host_id)
            table.add_bot(seat, BOT_LEVEL_NORMAL, self.now, table.host_id)

    @rule(player=players)
    def remove(self, player):
        with self.request() as table:
            table.require_host(table.host_id)
            table.remove_player(player)

    @rule(player=players, friend=players, as_partner=st.booleans())
    def invite(self, player, friend, as_partner):
        with self.request() as table:
            table.require_hosted()
            holds.invite(table, table.require_seat(player), friend, self.now, as_partner=as_partner)

    @precondition(lambda self: self.table.commitment)
    @rule(pressing=st.sets(players, min_size=1), sealed=st.booleans())
    def press_start(self, pressing, sealed):
        for player in sorted(pressing):
            fields = {"entropy_seal": starts.seal_of(player.encode())} if sealed else {"entropy": player.encode()}
            with self.request() as table:
                starts.press_start(table, player, StartGameRequest(**fields), self.now)

    @rule(player=players, honest=st.booleans())
    def reveal(self, player, honest):
        with self.request() as table:
            starts.reveal(table, player, player.encode() if honest else b"other bytes")

    @rule(player=players)
    def take_start_back(self, player):
        with self.request() as table:
            starts.take_start_back(table, player, self.now)

    @precondition(lambda self: self.table.awaits_engine or self.table.status is Status.PLAYING)
    @rule(accepts=st.booleans())
    def engine_answers(self, accepts):
        with self.request() as table:
            if table.status is Status.WAITING:
                snapshots.set_commitment(table, table.game_id.encode(), self.now)
            elif table.status is Status.PLAYING:
                self.bound_ids = set()
                snapshots.end_game(table, self.now, keep_bots=accepts)
            elif accepts:
                table.status = Status.PLAYING
            else:
                snapshots.fail_start(table, ERROR_REASON_ENGINE_FULL)

    @rule(seconds=st.sampled_from([1, 4, 29, 31, 121, 301, 901]))
    def wait(self, seconds):
        """Stops at each deadline, as the lobby's job does. Each must be gone once it has been enforced."""
        end = self.now + timedelta(seconds=seconds)
        while (due := DEADLINES.next_at(self.table)) and due <= end:
            self.now = max(self.now, due)
            DEADLINES.enforce(self.table, self.now)
            self.settle()
            following = DEADLINES.next_at(self.table)
            assert following is None or following > self.now
        self.now = end

    @invariant()
    def nobody_has_two_seats_or_comes_back_after_a_removal(self):
        named = [name for seat in self.table.seats for name in (seat.player_id, seat.invited_id) if name]
        assert len(named) == len(set(named)) and not set(named) & set(self.table.removed_ids)

    @invariant()
    def holds_and_the_hosts_role_belong_to_seated_players(self):
        table = self.table
        assert all(seat.holder_id in table.player_ids and not seat.filled for seat in table.seats if seat.held)
        assert table.host_id in (table.player_ids if table.player_ids and table.kind is kinds.HOSTED else [""])

    @invariant()
    def only_an_empty_table_is_closed_and_a_waiting_one_always_has_a_deadline(self):
        assert (self.table.status is Status.CLOSED) == (not self.table.player_ids)
        assert DEADLINES.next_at(self.table) or self.table.status is not Status.WAITING

    @invariant()
    def a_game_starts_exactly_when_four_are_ready_and_with_a_bot_it_is_unrated(self):
        table = self.table
        is_fixed, pauses = (
            table.status in (Status.STARTING, Status.PLAYING),
            table.kind.is_binding and table.start_failure,
        )
        assert all(seat.ready for seat in table.seats) == is_fixed or (pauses and not is_fixed)
        assert not (table.rated and any(seat.bot_level for seat in table.seats))
        assert len(table.seals) == 4 * is_fixed

    @invariant()
    def only_bytes_that_match_their_seal_count_and_the_engine_is_not_asked_while_any_may_come(self):
        for seat, seal in zip(self.table.seats, self.table.seals, strict=False):
            assert not seat.entropy or starts.seal_of(seat.entropy) == seal
        assert not (self.table.awaits_engine and self.table.status is Status.STARTING and self.table.go_on_at)

    @invariant()
    def a_match_keeps_all_its_players_until_its_game_is_over_or_cannot_begin(self):
        has_given_up = self.table.status is Status.CLOSED and self.table.start_failure
        assert self.bound_ids <= set(self.table.player_ids) or has_given_up


TestTable = TableMachine.TestCase
TestTable.settings = settings(max_examples=100, stateful_step_count=30, derandomize=True, deadline=None)
