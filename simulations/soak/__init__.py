"""Looking for faults in the engine by playing a great many random games."""
