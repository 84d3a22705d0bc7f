"""The pages: thin clients of the services and the API."""
