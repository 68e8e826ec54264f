"""What one seat sees, what an option means, and dealing the cards that it cannot see."""
