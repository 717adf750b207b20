"""The connection and the output that the subcommands of `okey101 admin` share."""
