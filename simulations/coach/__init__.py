"""What a player asks of a coach: `advice` on one position, the `review` of a game, and the `mulligan`."""
