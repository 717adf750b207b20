"""The gRPC handlers. They only translate between messages and a game's operations."""
