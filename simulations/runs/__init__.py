"""Playing many games: sharing them among workers, counting them, and storing the counts so that a run can resume."""
