"""What `okey101 bench` is made of."""
