"""The handlers of the calls that players make."""

from dataclasses import dataclass

from okey101.rules import Style
from okey101.v1 import engine_pb2 as api
from okey101.v1.game_pb2 import ACTOR_PLAYER
from okey101.v1.round_pb2 import RoundResult
from okey101.wire.assistance import arrangement_to_wire, rack_from_wire
from okey101.wire.enums import STYLES
from okey101_engine.cluster.replicas import RemoteReplica
from okey101_engine.cluster.routing import Router, at_owner
from okey101_engine.live.bots import AssistantClient
from okey101_engine.live.game import Game
from okey101_engine.live.reviews import Reviews
from okey101_engine.live.streams import GameStreams
from okey101_engine.model import assistance, history, seating, turns
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import RequestKey, Step
from okey101_engine.model.views import hints_response
from okey101_engine.settings import EngineSettings
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.records import read_positions, read_rounds
from okey101_runtime.clock import Clock
from okey101_runtime.rpc.calls import Call

ENGINE_SERVICE = api.DESCRIPTOR.services_by_name["EngineService"]
# A call about an ended game, and a stream that resumes, are charged more once their work is known.
COSTS = {
    "GetGame": 1,
    "WatchGame": 1,
    "Play": 1,
    "OpenFromRack": 1,
    "ScoreRack": 1,
    "GetHints": 4,
    "ComeBack": 1,
    "DismissScoreSheet": 1,
    "ListRoundResults": 1,
    "ExportGame": 1,
    "ReplayRound": 1,
    "ReviewGame": 1,
    "TryTurn": 4,
}


@dataclass
class EngineHandlers:
    """Serves EngineService, to players and to the replicas that forward their calls."""

    router: Router
    streams: GameStreams
    assistant: AssistantClient
    reviews: Reviews
    store: GameStore
    clock: Clock
    settings: EngineSettings
    max_page_size: int

    @at_owner
    async def GetGame(self, request: api.GetGameRequest, call: Call, game: Game) -> bytes:
        """Returns the caller's view of the game."""
        game.check_may_watch(call.player_id)
        await game.note_hand_sent(call.player_id)
        return game.encoder.current(game.state, call.player_id, self.clock.now())

    async def WatchGame(self, request: api.WatchGameRequest, call: Call) -> None:
        """Sends the caller's updates."""
        found = await self.router.find(request.game_id, call)
        if isinstance(found, RemoteReplica):
            if call.before_forwarding:
                await call.before_forwarding(found.id)
            await self.router.forward_stream(found, "WatchGame", request, call)
        else:
            after = request.after_sequence if request.HasField("after_sequence") else None
            await self.streams.watch(found, call, after, with_hints=request.with_hints)

    @at_owner
    async def Play(self, request: api.PlayRequest, call: Call, game: Game) -> api.PlayResponse:
        """Makes the caller's moves, all or none."""
        settings, request_key = self.settings, RequestKey.of(call.player_id, request)
        seen = _seen_sequence(request)
        moves = turns.read_moves(request.moves, settings)

        def play(state: GameState, now: float) -> Step:
            turns.check_turn(state, call.player_id, seen)
            return turns.play(state, moves, ACTOR_PLAYER, request_key, now, settings)

        await game.note_hand_sent(call.player_id)  # A refusal tells whether a tile is in the hand.
        return api.PlayResponse(sequence=await game.take_step(play, request_key))

    @at_owner
    async def OpenFromRack(self, request: api.OpenFromRackRequest, call: Call, game: Game) -> api.OpenFromRackResponse:
        """Lays the melds or pairs that stand between a rack's gaps."""
        request_key, seen = RequestKey.of(call.player_id, request), _seen_sequence(request)
        rack, style = rack_from_wire(request.rack), STYLES.from_wire(request.style, "style")

        def lay(state: GameState, now: float) -> Step:
            seat = turns.check_turn(state, call.player_id, seen)
            return assistance.open_from_rack(state, seat, rack, style, request_key, now, self.settings)

        await game.note_hand_sent(call.player_id)
        return api.OpenFromRackResponse(sequence=await game.take_step(lay, request_key))

    @at_owner
    async def ScoreRack(self, request: api.ScoreRackRequest, call: Call, game: Game) -> api.ScoreRackResponse:
        """Returns what a rack is worth, at an assisted table."""
        await game.note_hand_sent(call.player_id)
        view, rack = assistance.assisted_view(game.state, call.player_id), rack_from_wire(request.rack)
        return api.ScoreRackResponse(
            by_melds=arrangement_to_wire(assistance.read_rack(view, rack, Style.MELDS)),
            by_pairs=arrangement_to_wire(assistance.read_rack(view, rack, Style.PAIRS)),
        )

    @at_owner
    async def GetHints(self, request: api.GetHintsRequest, call: Call, game: Game) -> bytes:
        """Returns hints for the caller's hand, at an assisted table."""
        await game.note_hand_sent(call.player_id)
        state = game.state
        view = assistance.assisted_view(state, call.player_id)
        if (hints := game.hints.at_once(state, view.seat)) is None:
            hints = game.hints.remember(view, await self.assistant.hints(view))
        return hints_response(state.sequence, hints)

    @at_owner
    async def ComeBack(self, request: api.ComeBackRequest, call: Call, game: Game) -> api.ComeBackResponse:
        """Takes the caller's seat back from the bot."""
        request_key = RequestKey.of(call.player_id, request)
        sequence = await game.take_step(lambda state, now: seating.come_back(state, request_key, now), request_key)
        return api.ComeBackResponse(sequence=sequence)

    @at_owner
    async def DismissScoreSheet(
        self, request: api.DismissScoreSheetRequest, call: Call, game: Game
    ) -> api.DismissScoreSheetResponse:
        """Notes that the caller has read the score sheet."""
        request_key, number = RequestKey.of(call.player_id, request), request.round_number
        sequence = await game.take_step(
            lambda state, now: seating.dismiss(state, number, request_key, now), request_key
        )
        return api.DismissScoreSheetResponse(sequence=sequence)

    @at_owner
    async def ListRoundResults(
        self, request: api.ListRoundResultsRequest, call: Call, game: Game
    ) -> api.ListRoundResultsResponse:
        """Returns the results of the rounds that are over."""
        game.check_may_watch(call.player_id)
        return api.ListRoundResultsResponse(results=[RoundResult.FromString(it.encoded) for it in game.state.results])

    @at_owner
    async def ExportGame(self, request: api.ExportGameRequest, call: Call, game: Game) -> api.ExportGameResponse:
        """Returns an ended game's record."""
        game.check_may_watch(call.player_id)
        rounds = await read_rounds(self.store, game.state)
        return api.ExportGameResponse(record=history.record_of(game.state, rounds).to_json())

    @at_owner
    async def ReplayRound(self, request: api.ReplayRoundRequest, call: Call, game: Game) -> api.ReplayRoundResponse:
        """Returns a page of the positions of an ended game's round."""
        game.check_may_watch(call.player_id)
        return await read_positions(self.store, game.state, request, game.encoder.players.names, self.max_page_size)

    @at_owner
    async def ReviewGame(self, request: api.ReviewGameRequest, call: Call, game: Game) -> api.ReviewGameResponse:
        """Returns an ended game's review, or how far it has come."""
        game.check_may_watch(call.player_id)
        call.is_long_poll = True
        return await self.reviews.progress(game.state, call.player_id)

    @at_owner
    async def TryTurn(self, request: api.TryTurnRequest, call: Call, game: Game) -> api.TryTurnResponse:
        """Returns where other moves in a turn of an ended game would have led."""
        game.check_may_watch(call.player_id)
        moves = turns.read_limited_moves(request.moves, self.settings)
        return await self.reviews.try_turn(game.state, request.round_number, request.turn_number, moves)


def _seen_sequence(request: api.PlayRequest | api.OpenFromRackRequest) -> int | None:
    return request.seen_sequence if request.HasField("seen_sequence") else None
