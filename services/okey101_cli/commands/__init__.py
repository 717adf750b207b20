"""The commands of `okey101`, one in each file."""
