"""The judge problem that a game comes from, if any."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grundy_atlas.rules.named_sets import NamedSubtraction
from grundy_atlas.rules.rule import Rule

Triple = tuple[int, int, int]


@dataclass(frozen=True)
class JudgeProblem:
    """A problem on three heaps, each from 1 to `last_heap`."""

    name: str
    rule: NamedSubtraction
    last_heap: int
    winning: str
    """What a solution prints when the first player wins."""
    losing: str
    sample: tuple[Triple, ...]

    def answer(self, nim_sum: int) -> str:
        """The word to print for a position whose values have this XOR."""
        return self.winning if nim_sum else self.losing


def judge_of(rule: Rule) -> JudgeProblem | None:
    return next((problem for problem in _problems() if problem.rule == rule), None)


def first_problem() -> JudgeProblem:
    """The problem whose input the `judge` command answers."""
    return _problems()[0]


@cache
def _problems() -> list[JudgeProblem]:
    problems = []
    for entry in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["problem"]:
        rule = NamedSubtraction(entry.pop("move_set"))
        sample = tuple((a, b, c) for a, b, c in entry.pop("sample"))
        problems.append(JudgeProblem(rule=rule, sample=sample, **entry))
    return problems
