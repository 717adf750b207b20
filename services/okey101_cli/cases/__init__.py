"""Reads case files for `okey101 referee`, `solve`, `rate` and `advise`."""
