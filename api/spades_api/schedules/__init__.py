"""A league's matches by date: listing them, postponing them, and their calendar."""
