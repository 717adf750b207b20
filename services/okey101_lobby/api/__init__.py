"""The gRPC handlers for players and for other services. They only translate."""
