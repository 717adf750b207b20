"""Serving and making gRPC calls: authentication, limits, and calls to other services."""
