"""What the live pages, the scorepad and the desk share."""
