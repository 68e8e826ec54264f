"""The baseline agent. `reading` studies each card once, `worth` puts a number on things in a position, `deciding`
picks options by those numbers, and `agent` puts them together."""
