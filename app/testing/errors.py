"""How a scenario fails."""


class ScenarioError(AssertionError):
    """The game did not go as the scenario says."""
