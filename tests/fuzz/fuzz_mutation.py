"""Mutations that keep an input's shape, so that it gets past the decoder to the code behind."""

import copy
import json
import re

EDGES = (-1, 0, 1, 2, 5, 6, 11, 64, 255, 256, 1023, 1024, 10**6, 2**31, 2**62 - 1, 2**63 - 1, 2**63, -(2**63), 10**30)
ODD_VALUES = (None, True, False, "", "\0", "DON!!", "ST01-001", "ZZ99-999", "x" * 300, 0.5, [], {})


def _places(node, name=""):
    """Each (container, key, name) in a document. An item of a list goes by the list's name."""
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        called = key if isinstance(key, str) else f"{name}[]"
        yield node, key, called
        if isinstance(value, dict | list):
            yield from _places(value, called)


class JsonMutator:
    """Borrows values from the seeds, under the same key, so that enumerations and tagged objects stay valid."""

    def __init__(self, seeds):
        self.values, self.fields = {}, {}
        for document in filter(None, map(self._decoded, seeds)):
            for container, key, name in _places(document):
                self.values.setdefault(name, {})[json.dumps(container[key])] = None
                if isinstance(container[key], dict):
                    self.fields.setdefault(name, {}).update(dict.fromkeys(container[key]))

    @staticmethod
    def _decoded(data):
        try:
            document = json.loads(data)
        except (ValueError, RecursionError):
            return None
        return document if isinstance(document, dict | list) else None

    def __call__(self, data, chance):
        """The mutated input, or None if it is no JSON document."""
        document = self._decoded(data)
        if not document:
            return None
        by_name = {}  # picking a name first keeps long lists of cards from drawing every mutation
        for place in _places(document):
            by_name.setdefault(place[2], []).append(place)
        for name in chance.sample(list(by_name), min(len(by_name), chance.choice((1, 1, 2, 3)))):
            container, key, _ = chance.choice(by_name[name])
            if key in (container if isinstance(container, dict) else range(len(container))):
                self._change(container, key, name, chance)
        return json.dumps(document).encode()

    def _change(self, container, key, name, chance):
        value, roll = container[key], chance.random()
        if roll < 0.1:
            del container[key]
        elif roll < 0.15:
            container[key] = copy.copy(chance.choice(ODD_VALUES))
        elif isinstance(value, bool):
            container[key] = not value
        elif isinstance(value, int):
            container[key] = chance.choice(EDGES) if roll < 0.7 else value + chance.randint(-4, 4)
        elif isinstance(value, list) and value and roll < 0.6:
            container[key] = chance.choice([[], value * 2, value[::-1], value[1:], value + value[:1]])
        elif isinstance(value, dict) and self.fields.get(name) and roll < 0.6:
            field = chance.choice(list(self.fields[name]))
            value[field] = self._borrowed(field, chance)
        elif isinstance(value, str) and " " in value and roll < 0.6:
            container[key] = mutate_words(value, self._borrowed(name, chance), chance)
        else:
            container[key] = self._borrowed(name, chance)

    def _borrowed(self, name, chance):
        return json.loads(chance.choice(list(self.values.get(name, ["null"]))))


def mutate_words(text, other, chance):
    """Changes a number, or splices in words or lines from this text or the other."""
    numbers = list(re.finditer(r"\d+", text))
    if numbers and chance.random() < 0.35:
        number = chance.choice(numbers)
        new = chance.choice(EDGES) if chance.random() < 0.5 else chance.randrange(11)
        return f"{text[: number.start()]}{new}{text[number.end() :]}"
    gap = "\n" if text.count("\n") > 3 and chance.random() < 0.7 else " "
    parts, spare = text.split(gap), chance.choice([text, str(other)]).split(gap)
    at, start = chance.randrange(len(parts)), chance.randrange(len(spare))
    parts[at : at + chance.choice((0, 1, 1, 2, 5))] = spare[start : start + chance.choice((0, 1, 1, 2, 5, 12))]
    return gap.join(parts)
