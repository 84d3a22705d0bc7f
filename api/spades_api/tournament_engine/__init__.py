"""What follows from each change to a tournament: who has won, who moves on, and who is called to which table."""
