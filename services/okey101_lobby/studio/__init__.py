"""The gRPC handlers for the studio's own server. They only translate."""
