"""What organizers and tables ask of a tournament. `tournament_engine` works out what follows."""
