"""How the heuristic answers each kind of decision."""
