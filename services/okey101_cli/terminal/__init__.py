"""The table of `okey101 play`."""
