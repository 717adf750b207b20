"""The gRPC handlers for the studio's own server, and what it reads."""
