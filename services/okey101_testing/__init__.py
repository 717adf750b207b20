"""Test mode, for the tests of client apps. Only `okey101 up --test-mode` imports it."""
