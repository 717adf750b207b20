"""Chat at a table, and reports of chat lines."""
