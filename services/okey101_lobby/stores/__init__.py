"""The lobby's SQL, in a file for each kind of row."""
