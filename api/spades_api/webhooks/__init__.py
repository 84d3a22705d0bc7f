"""Posting a league's changes feed to addresses that its organizers give."""
