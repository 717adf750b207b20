"""What `help` shows."""

from rich.console import Group
from rich.table import Table

_INTRODUCTION = (
    "Tiles are R7, B12, Y3, K9 (K is black) and F, the false okey, which plays as the face of the okey. A * marks the "
    "wild okeys. In a turn you get a tile, put tiles on the board if you can, and discard one. Join moves with ; to "
    "play all or none."
)
_COMMANDS = [
    ("draw", "take the top tile of the stock"),
    ("take", "take the last discard; it must reach the board in this turn"),
    ("return", "put the taken tile back, and then draw"),
    ("lay run R1 R2 R3, group R9 B9 K9", "lay melds; until they are enough to open, they are only staged"),
    ("lay pair B4 B4, pair Y7 Y7", "lay pairs"),
    ("collect", "pick your staged melds up"),
    ("add 2 R4 [low|high]", "lay R4 off on meld 2"),
    ("swap 2 R4", "give R4 for the okey that stands for it in meld 2"),
    ("discard R4", "end your turn"),
    ("", ""),
    ("open [pairs] R1 R2 R3 | B9 K9 Y9", "lay the melds, or the pairs, that stand between the bars"),
    ("open [pairs]", "lay your best melds, or pairs (assisted)"),
    ("points R1 R2 R3 | B9 K9 Y9", "what that would be worth (assisted)"),
    ("hint", "your best melds and pairs, and what fits the board (assisted)"),
    ("layoff", "lay off all that you can (assisted)"),
    ("finish", "finish the round, if you can (assisted)"),
    ("", ""),
    ("table", "show the table again"),
    ("sort", "order your hand by number, or by colour again"),
    ("scores", "show the score sheet"),
    ("next, or Enter", "dismiss the score sheet"),
    ("back", "take your seat back after being away"),
    ("say TEXT", "chat"),
    ("bots", "as host, fill the free seats with bots"),
    ("start", "play although a bot has made the game unrated"),
    ("quit", "leave the table; so do Ctrl-C and Ctrl-D"),
]


def help_page() -> Group:
    """Returns the notation and the list of commands."""
    grid = Table.grid(padding=(0, 3))
    grid.add_column(style="bold")
    for row in _COMMANDS:
        grid.add_row(*row)
    return Group(_INTRODUCTION, "", grid)
