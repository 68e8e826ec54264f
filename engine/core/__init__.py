"""What a game consists of: its state, the programs that cards are lowered to, and the codes for both."""
