"""The scorepad, for the phone at a table."""
