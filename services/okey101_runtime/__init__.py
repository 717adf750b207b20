"""What every service needs: settings, logging, auth, errors, database, outbox, serving."""
