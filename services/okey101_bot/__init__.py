"""The bot service: one seat's view in, the next moves out."""
