"""Profiles, histories, ranks and the leaderboard."""

import grpc

from okey101_runtime.paging import page_token
from tests.support.rating_api import created, deleted, left, loss, win
from tests.support.stacks import refusal

# Points, and the ranks that they give.
POINTS = [9, 7, 7, 5, 5, 5, 5, 5, 2, 1, 1]
RANKS = [1, 2, 2, 4, 4, 4, 4, 4, 9, 10, 10]
BOARD = [(f"p{index:02}", rank) for index, rank in enumerate(RANKS)]


async def fill_board(ratings):
    await ratings.deliver(created("idle"), *[win(BOARD[index][0], points) for index, points in enumerate(POINTS)])


def listed(page):
    return [(profile.player_id, profile.rank) for profile in page.profiles]


async def walk(ratings, page, token_field, size):
    """The pages that follow `page` in one direction."""
    pages = []
    while token := getattr(page, token_field):
        page = await ratings.call("ListLeaderboard", "idle", page_size=size, page_token=token, around_me=True)
        pages.append(listed(page))
    return pages


async def test_a_caller_has_a_profile_before_any_fact_arrives(ratings):
    profile = await ratings.profile("new")
    assert (profile.player_id, profile.rating, profile.rank) == ("new", 1400, 0)
    assert (await ratings.call("GetProfile", "new", player_id="new")).profile == profile
    assert (await ratings.call("BatchGetProfiles", "new", player_ids=["new"])).profiles == [profile]
    assert await ratings.history("new") == []
    assert listed(await ratings.call("ListLeaderboard", "new", around_me=True)) == []


async def test_unknown_and_deleted_players_are_not_found(ratings):
    await ratings.deliver(win("gone"), created("here"), loss("there"), deleted("gone"))
    for name in ("GetProfile", "ListHistory"):
        for player in ("gone", "unknown", "'; DROP TABLE players; --"):
            refused = await refusal(ratings.call(name, "me", player_id=player))
            assert refused == (grpc.StatusCode.NOT_FOUND, "PLAYER_NOT_FOUND", {})
    batch = await ratings.call("BatchGetProfiles", "me", player_ids=["here", "gone", "unknown", "there", ""])
    assert listed(batch) == [("here", 0), ("there", 1)]
    assert len((await ratings.call("ListHistory", "me", player_id="there")).changes) == 1
    assert (await ratings.profile("gone")).rank == 0


async def test_history_is_paged_newest_first_and_new_lines_do_not_shift_it(ratings):
    await ratings.deliver(*[win("a", game_id=f"g{number}") for number in range(120)], win("b", game_id="g7"))
    first = await ratings.call("ListHistory", "a")
    await ratings.deliver(left("a"))
    rest = await ratings.call("ListHistory", "a", page_size=5000, page_token=first.next_page_token)
    assert (len(first.changes), len(rest.changes), rest.next_page_token) == (20, 100, "")
    assert [line.game_id for line in [*first.changes, *rest.changes]] == [f"g{n}" for n in reversed(range(120))]
    assert len((await ratings.call("ListHistory", "a", page_size=5000)).changes) == 100
    one_game = await ratings.call("ListHistory", "a", game_id="g7")
    assert [(line.player_id, line.game_id) for line in one_game.changes] == [("a", "g7")]


async def test_ties_share_a_rank_and_ranks_follow_results_and_deletions(ratings):
    await fill_board(ratings)
    players = [player for player, _ in BOARD]
    assert listed(await ratings.call("BatchGetProfiles", "idle", player_ids=[*players, "idle"])) == [
        *BOARD,
        ("idle", 0),
    ]
    assert (await ratings.profile("p08")).rank == 9
    await ratings.deliver(deleted("p00"), win("p10", 6), left("idle"))
    assert [(await ratings.profile(player)).rank for player in ("p01", "p10", "p08", "idle")] == [1, 1, 9, 11]
    assert listed(await ratings.call("ListLeaderboard", "idle", page_size=3)) == [("p01", 1), ("p02", 1), ("p10", 1)]


async def test_pages_cover_the_leaderboard_once_also_through_ties(ratings):
    await fill_board(ratings)
    for size in (1, 2, 4, 11, 12):
        first = await ratings.call("ListLeaderboard", "idle", page_size=size)
        assert not first.previous_page_token
        pages = [listed(first), *await walk(ratings, first, "next_page_token", size)]
        assert pages == [BOARD[start : start + size] for start in range(0, len(BOARD), size)]


async def test_around_me_is_a_full_page_with_the_caller_in_the_middle_and_leads_both_ways(ratings):
    await fill_board(ratings)
    for size, starts in {1: range(11), 4: [0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 7], 20: [0] * 11}.items():
        for (player, _), start in zip(BOARD, starts, strict=True):
            page = await ratings.call("ListLeaderboard", player, around_me=True, page_size=size)
            assert listed(page) == BOARD[start : start + size]
            above = await walk(ratings, page, "previous_page_token", 4)
            below = await walk(ratings, page, "next_page_token", 4)
            assert [entry for entries in [*reversed(above), listed(page), *below] for entry in entries] == BOARD


async def test_around_an_unranked_caller_is_where_they_would_stand(ratings):
    await ratings.deliver(created("idle"), win("a", 2), win("b", 1), loss("c", 1), loss("d", 2))
    for caller in ("idle", "unknown"):
        page = await ratings.call("ListLeaderboard", caller, around_me=True, page_size=2)
        assert listed(page) == [("b", 2), ("c", 3)]


async def test_bad_input_names_its_field(ratings):
    for name, field, value in [
        ("GetProfile", "player_id", "a\0"),
        ("GetProfile", "player_id", "a" * 65),
        ("BatchGetProfiles", "player_ids", ["a"] * 101),
        ("ListHistory", "game_id", "\0"),
        ("ListHistory", "page_size", -1),
        ("ListHistory", "page_token", "ğ"),
        ("ListHistory", "page_token", page_token(0, 0, 0)),
        ("ListLeaderboard", "page_size", -1),
        ("ListLeaderboard", "page_token", "nonsense"),
        ("ListLeaderboard", "page_token", page_token(1)),
    ]:
        refused = await refusal(ratings.call(name, "me", **{field: value}))
        assert refused == (grpc.StatusCode.INVALID_ARGUMENT, "INVALID_FIELD", {"field": field})
    refused = await refusal(ratings.call("BatchGetProfiles", "me", player_ids=["a\0"]))
    assert refused == (grpc.StatusCode.INVALID_ARGUMENT, "MALFORMED_REQUEST", {})


async def test_a_token_far_out_of_range_is_only_a_position(ratings):
    await fill_board(ratings)
    past_the_end = await ratings.call("ListLeaderboard", "me", page_token=page_token(0, 2**63 - 1, 2**63 - 1))
    assert (listed(past_the_end), past_the_end.next_page_token) == ([], "")
    assert await walk(ratings, past_the_end, "previous_page_token", 20) == [BOARD]
    assert not (await ratings.call("ListHistory", "p00", page_token=page_token(-(2**63)))).changes
