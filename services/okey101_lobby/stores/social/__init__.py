"""The SQL for friends, blocks, chat, presence and players' own events."""
