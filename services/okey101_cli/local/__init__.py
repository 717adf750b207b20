"""Runs the services in one process, on a private PostgreSQL server."""
