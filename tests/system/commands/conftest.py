import pytest


@pytest.fixture
def database_url(empty_database_url):
    """The commands migrate their own database."""
    return empty_database_url
