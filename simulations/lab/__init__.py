"""The questions that a run answers: a match, a matrix, a gauntlet, a comparison, a tuning and an arena."""
