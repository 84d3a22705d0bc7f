"""The organizer's desk: a page that runs leagues and tournaments through the public API."""
