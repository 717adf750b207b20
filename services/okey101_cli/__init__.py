"""The `okey101` command: the only place where the services are composed."""
