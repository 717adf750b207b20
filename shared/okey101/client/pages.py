"""Lists that are too long for one call."""

from collections.abc import AsyncGenerator, Iterable, Iterator
from typing import Protocol, TypeVar

import grpc

from okey101.client.transport import Request, Transport, with_fields

PAGE_SIZE = 100


class _Page(Protocol):
    """Any answer that is one page of a list."""

    next_page_token: str


Page = TypeVar("Page", bound=_Page)


async def pages(
    transport: Transport, method: "grpc.aio.UnaryUnaryMultiCallable[Request, Page]", request: Request
) -> AsyncGenerator[Page, None]:
    """Yields each page of a list in turn."""
    token = ""
    while True:
        page = await transport.call(method, with_fields(request, page_size=PAGE_SIZE, page_token=token))
        yield page
        if not (token := page.next_page_token):
            return


def batches(ids: Iterable[str]) -> Iterator[list[str]]:
    """Each id once. Empty ones, as of bots' seats, are skipped."""
    distinct = list(dict.fromkeys(filter(None, ids)))
    return (distinct[start : start + PAGE_SIZE] for start in range(0, len(distinct), PAGE_SIZE))
