"""Reading a spreadsheet as players, teams, games or fixtures. Nothing here knows a database or the web."""
