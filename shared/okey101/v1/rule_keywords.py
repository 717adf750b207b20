# Generated from rules.proto by `make protos`. Do not edit.
from typing import Literal, TypedDict


class Rules(TypedDict, total=False):
    """What is left out takes the salon's default."""

    rounds: int
    partners: bool
    escalation: Literal['none', 'first', 'every']
    collect_fine: bool
    assisted: bool
    turn_seconds: int
    chat: Literal['free', 'phrases', 'off']
    spectators: bool
    rated: bool
    feed_fine: bool
    swap_fine: bool
    swap_tile_fine: bool
    lay_off_limit: bool
    full_group_swap: bool
    escalation_spares_partner: bool
    four_pairs_void: bool
    from_hand_any_time: bool
    partner_keeps_fines: bool
