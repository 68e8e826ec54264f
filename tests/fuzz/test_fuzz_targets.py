"""Keeps the fuzz targets in working order. `run.py` does the fuzzing."""

import random
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from optcg import OptcgError

sys.path.append(str(Path(__file__).parent))

from fuzz_mutation import JsonMutator, mutate_words
from fuzz_targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_accepts_its_seeds_and_survives_their_mutations(name, tmp_path):
    target, chance = TARGETS[name], random.Random(0)
    seeds = target.seeds(tmp_path, 1)
    mutate_json = JsonMutator(seeds)
    for seed in chance.sample(seeds, min(5, len(seeds))):
        target.run(seed, tmp_path)
        mutated = mutate_json(seed, chance) or mutate_words(seed.decode(), seeds[0].decode(), chance).encode()
        with suppress(OptcgError):
            target.run(mutated, tmp_path)


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_refuses_rubbish(name, tmp_path):
    with pytest.raises(OptcgError):
        TARGETS[name].run(b"\xff\0 rubbish", tmp_path)
