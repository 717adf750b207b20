"""The default load of `okey101 bench`: players who play whole games, from sign-in to rating."""
