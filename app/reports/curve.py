"""Where a review's curve and its marks lie, in percentages of the plot."""

from bisect import bisect_right

from optcg.simulations.coach.review.findings import Review

_CROWDED_TURNS = 2  # so few moves are made in them that their numbers would overlap


class CurvePlot:
    """It shows the chance of the first seat that was reviewed."""

    def __init__(self, review: Review) -> None:
        self.last_step = max(len(review.replay.steps), 1)
        self.turns = {point.turn: point.step for point in reversed(review.curve) if point.turn > _CROWDED_TURNS}
        self._steps = [point.step for point in review.curve] or [0]
        chances = [point.win_chance for point in review.curve] or [0.5]
        self._depths = chances if review.seats[0] else [1 - chance for chance in chances]
        corners = zip(self._steps, self._depths, strict=True)
        self.line = " ".join(f"{100 * step / self.last_step:.2f} {100 * depth:.1f}" for step, depth in corners)

    def left(self, step: int) -> str:
        return f"{step / self.last_step:.2%}"

    def top(self, step: int) -> str:
        return f"{self._depths[max(bisect_right(self._steps, step) - 1, 0)]:.1%}"
