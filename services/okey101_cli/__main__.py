"""Runs the `okey101` command as `python -m okey101_cli`."""

from okey101_cli.main import main

if __name__ == "__main__":
    main()
