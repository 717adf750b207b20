"""An ended game as one JSON document, and its verification. docs/deals.md describes the format."""

from okey101.records.format import Record, RecordError
from okey101.records.verification import Mismatch, verify

__all__ = ["Mismatch", "Record", "RecordError", "verify"]
