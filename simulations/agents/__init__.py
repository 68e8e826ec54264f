"""The built-in agents, and the adapter for users' own."""
