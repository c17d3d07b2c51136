"""What a bot's NLU data says about a message, and how that moves the pointer's scores."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..schema.types import Schema, Slot, SlotMapping
from .layout import Layout, Query, Target
from .model import Model
from .patterns import WORD, Patterns
from .tagger import LEAST_PROBABILITY, Tagger
from .tokens import Feature

# With this many annotations, an entity's examples get half the say that they can have against a span.
_HALF_TRUST = 6
# However sure the pointer is that a span is no value, a sure clue outweighs it.
_MOST_DOUBT = -4.0
_POINTER_SHARE = 0.5
_PLAIN_WORD_PENALTY = 6.0


@dataclass(frozen=True)
class Clue:
    """Characters of the message that the NLU data takes for an entity, with how likely each role and group is."""

    entity: str
    start: int
    end: int
    probability: float
    roles: Mapping[str, float] = field(default_factory=dict)
    groups: Mapping[str, float] = field(default_factory=dict)

    def probability_for(self, mapping: SlotMapping) -> float:
        if mapping.entity != self.entity:
            return 0.0
        role = self.roles.get(mapping.role, 1.0) if mapping.role else 1.0
        return self.probability * role * (self.groups.get(mapping.group, 1.0) if mapping.group else 1.0)


class Evidence:
    def __init__(self, schema: Schema, model: Model) -> None:
        self._tagger, self._patterns = Tagger(schema, model), Patterns(schema)
        self._entities = {entity.name for entity in schema.entities}
        counts = Counter(note.entity for example in schema.annotated for note in example.annotations)
        self._trust = {entity: count / (count + _HALF_TRUST) for entity, count in counts.items()}
        self._plain_words = {
            word[0].lower()
            for example in schema.annotated
            for word in WORD.finditer(example.text)
            if not any(note.start <= word.start() < note.end for note in example.annotations)
        }

    def find(self, text: str) -> list[Clue]:
        words = self._tagger.read(text)
        best: dict[tuple[int, int, str], float] = {}
        for entity, start, end, odds in (
            *self._patterns.mentions(text),
            *(self._tagger.mentions(words) if words else ()),
        ):
            if entity in self._entities:
                best[start, end, entity] = max(odds, best.get((start, end, entity), 0.0))
        clues: list[Clue] = []
        for (start, end, entity), odds in sorted(best.items()):
            clue = Clue(entity, start, end, odds)
            if words:
                ordinal = len({c.start for c in clues if c.entity == entity and c.probability > 0.5 and c.end <= start})
                roles, groups = (self._tagger.qualify(words, k, entity, start, end, ordinal) for k in ("role", "group"))
                clue = replace(clue, roles=roles, groups=groups)
            clues.append(clue)
        return clues

    def weigh(self, layout: Layout, scores: np.ndarray, clues: Sequence[Clue]) -> np.ndarray:
        """The scores of one frame, with those of the message's spans moved. Nothing counts against an asked slot."""
        if not clues and not self._trust:
            return scores
        columns, characters = layout.message_spans()
        places = {(start, end): index for index, (start, end) in enumerate(characters.tolist())}
        is_plain = self._are_plain(layout.exchanges[-1].exchange.user, characters)
        weighed = scores.copy()
        for row, query in enumerate(layout.queries):
            slot = None if query.slot is None or query.role is Feature.REMOVE_QUERY else layout.schema.slots[query.slot]
            if slot is None or not (entities := {mapping.entity for mapping in slot.mappings} - {""}):
                continue
            is_asked, keep = slot.name == layout.frames[0].state.asked, scores[row, Target.KEEP]
            odds, boosted = np.zeros(len(columns)), {}
            for clue in (clue for clue in clues if clue.entity in entities):
                # A bare answer has no role of its own: the question gives it one.
                chance = clue.probability if is_asked else max(map(clue.probability_for, slot.mappings))
                if (index := places.get((clue.start, clue.end))) is not None:
                    odds[index] = max(odds[index], chance)
                    if chance > 0.5:
                        boosted[_column_for(layout, query, slot, clue, columns[index])] = odds[index]
            if not is_asked:
                margins = scores[row, columns] - keep
                if trust := max(self._trust.get(entity, 0.0) for entity in entities):
                    doubted = margins * (1 - (1 - _POINTER_SHARE) * trust) + trust * _log_odds(odds)
                    weighed[row, columns] = keep + np.minimum(margins, doubted)
                else:
                    weighed[row, columns] -= _PLAIN_WORD_PENALTY * is_plain
            for column, chance in boosted.items():
                margin = max(scores[row, column] - keep, _MOST_DOUBT)
                if layout.targets[row, column] != Target.FORBIDDEN:
                    weighed[row, column] = keep + max(margin, _POINTER_SHARE * margin) + _log_odds(chance)
        return weighed

    def _are_plain(self, text: str, characters: np.ndarray) -> np.ndarray:
        """[spans]: those whose every word the examples use, and leave without an annotation."""
        novel = [word.start() for word in WORD.finditer(text) if word[0].lower() not in self._plain_words]
        return np.searchsorted(novel, characters[:, 0]) == np.searchsorted(novel, characters[:, 1])


def _column_for(layout: Layout, query: Query, slot: Slot, clue: Clue, span: int) -> int:
    """A synonym of a categorical value speaks for the category, since the slot cannot point at its words."""
    said = layout.schema.canonical(layout.exchanges[-1].exchange.user[clue.start : clue.end]).lower()
    category = next((value for value in slot.values if value.lower() == said), None)
    columns = layout.columns_of(query, category) if category else []
    return span if span in columns or not columns else columns[-1]


def _log_odds(probability: np.ndarray | float) -> np.ndarray:
    bounded = np.clip(probability, LEAST_PROBABILITY, 0.995)
    return np.log(bounded / (1 - bounded))
