"""The routes of games, and of rounds that are held for an organizer."""
