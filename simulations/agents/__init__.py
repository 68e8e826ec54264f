"""The built-in players, and users' own."""
