"""One request is one transaction, applied once. Calls to other services come before or after it."""
