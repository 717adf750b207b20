"""The configured salons, and who may sit in them."""

from collections.abc import Callable, Iterator, Sequence

from okey101.v1 import errors_pb2 as reasons
from okey101_lobby.settings import Salon
from okey101_runtime.errors import ApiError

# Asked only where a band needs it, so that other salons work while the rating service is down.
Rating = Callable[[], int]


class Salons:
    def __init__(self, salons: Sequence[Salon]) -> None:
        self._by_id = {salon.id: salon for salon in salons}

    def __iter__(self) -> Iterator[Salon]:
        return iter(self._by_id.values())

    def get(self, salon_id: str) -> Salon:
        if salon_id not in self._by_id:
            raise ApiError(reasons.ERROR_REASON_SALON_NOT_FOUND, "no salon has that id")
        return self._by_id[salon_id]

    def choose(self, salon_id: str, rating: Rating) -> Salon:
        """The named salon, or else the first, that admits the player."""
        refusals = []
        for salon in [self.get(salon_id)] if salon_id else self:
            try:
                self.check_entry(salon.id, rating)
            except ApiError as refusal:
                refusals.append(refusal)
            else:
                return salon
        raise refusals[0]

    def check_entry(self, salon_id: str, rating: Rating) -> None:
        """A table may outlive its salon's configuration, and then admits anyone."""
        salon = self._by_id.get(salon_id)
        if salon and salon.studio_only:
            raise ApiError(reasons.ERROR_REASON_STUDIO_ONLY, f"only the studio gives out the seats of salon {salon.id}")
        if salon and salon.banded and not salon.admits(rating()):
            band = {"min": salon.min_rating, "max": salon.max_rating}
            raise ApiError(
                reasons.ERROR_REASON_RATING_OUT_OF_BAND,
                f"your rating of {rating()} is outside the band of salon {salon.id}",
                have=rating(),
                **{name: bound for name, bound in band.items() if bound is not None},
            )
