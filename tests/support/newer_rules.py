"""Fields of TableRules that only a later version would have."""

from okey101.v1.rules_pb2 import TableRules

NEWER_RULE_ON, NEWER_RULE_OFF = b"\xb8\x3e\x01", b"\xb8\x3e\x00"  # field 999, a house rule
NEWER_SETTING_OFF = b"\xa0\x06\x00"  # field 100, whose default may be on


def with_field(encoded, **rules):
    return TableRules.FromString(TableRules(**rules).SerializeToString() + encoded)
