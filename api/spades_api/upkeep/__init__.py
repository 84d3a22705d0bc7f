"""Backups, restores, and checking and recounting the stored totals."""
