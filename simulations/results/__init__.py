"""What a game and a run come to: results, facts about decks, and intervals."""
