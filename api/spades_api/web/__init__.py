"""The pages. Each is a thin client of the API, and there is no build step."""
