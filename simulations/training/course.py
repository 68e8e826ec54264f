"""A whole training, stored as it goes in its model's own file, so that the same command resumes it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from time import monotonic

from optcg.cards.files import check_output
from optcg.effects.errors import OptcgError
from optcg.simulations.agents.learned.model import MODEL_FILE, Model, Training, load_stored_model, save_model
from optcg.simulations.runs.pairing import fingerprint
from optcg.simulations.runs.worker_context import WorkerContext
from optcg.simulations.runs.workers import Workers
from optcg.simulations.training.curriculum import Curriculum
from optcg.simulations.training.objective import Totals
from optcg.simulations.training.trainer import Plan, Trainer

_SECONDS_BETWEEN_SAVES = 5.0


class Course:
    """`question` is all that makes this training what it is. Its keys are shown to the user when they differ.

    It is stored in each of `files`, none of which may hold another model.
    """

    def __init__(self, files: Sequence[Path], question: Mapping[str, object]) -> None:
        self._files = files
        self._question = {key: fingerprint(value) for key, value in question.items()}
        stored = [found for file in files if (found := self._read(file))]
        self._resumed = max(stored, key=lambda found: found[1].done, default=None)

    def trainer(self, start: Model, curriculum: Curriculum, plan: Plan) -> Trainer:
        if self._resumed is None:
            return Trainer(start, curriculum, plan)
        model, training = self._resumed
        trainer = Trainer(model, curriculum, plan, training.done)
        trainer.entropy_weight = training.entropy_weight
        return trainer

    def run(
        self, trainer: Trainer, games: int, workers: Workers[WorkerContext], on_step: Callable[[Totals], None]
    ) -> None:
        """Until `games` are done. However it ends, what has been learnt is kept."""
        next_save = 0.0
        try:
            while trainer.done < games:
                if monotonic() >= next_save:
                    self._save(trainer)
                    next_save = monotonic() + _SECONDS_BETWEEN_SAVES
                on_step(trainer.step(workers))
        finally:
            self._save(trainer)

    def _save(self, trainer: Trainer) -> None:
        model = trainer.model()
        for file in self._files:
            save_model(model, file, Training(self._question, trainer.done, trainer.entropy_weight))

    def _read(self, file: Path) -> tuple[Model, Training] | None:
        check_output(file, MODEL_FILE)
        if not file.exists() or not file.stat().st_size:
            return None
        stored = load_stored_model(file)
        asked = {} if stored.training is None else stored.training.question
        if stored.training is not None and asked == self._question:
            return stored.model, stored.training
        other = ", ".join(key for key, value in self._question.items() if asked.get(key) != value)
        raise OptcgError(
            f"{file} holds the model of another training, which differs in: {other}. "
            "Choose another name for the new model; --from FILE starts it from an old one"
        )
