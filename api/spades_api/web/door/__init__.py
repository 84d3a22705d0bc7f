"""The door's screen, a client of the API."""
