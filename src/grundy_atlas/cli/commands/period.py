"""`period`: prove that a game's values repeat."""

import json
from argparse import ArgumentParser, Namespace

from grundy_atlas.cli.arguments import add_game, chosen_game, number
from grundy_atlas.cli.terminal import exit_on_interrupt, question_progress
from grundy_atlas.engine.octal.codes import family_of
from grundy_atlas.engine.octal.literature import proving_command, published_period
from grundy_atlas.engine.octal.survey import survey
from grundy_atlas.engine.period_status import PeriodStatus, find_period
from grundy_atlas.engine.periods import has_criterion
from grundy_atlas.rules.octal import Octal
from grundy_atlas.rules.rule import Rule

_SEARCH_FURTHER = "A larger --to searches further."


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    add = parser.add_argument
    add("--to", type=number, metavar="N", help="the last heap to try (default: the game's depth)")
    add("--json", action="store_true", help="print JSON")


@exit_on_interrupt()
def run(options: Namespace) -> None:
    game = chosen_game(options)
    last = game.depth if options.to is None else options.to
    found = find_period(game.rule, last, question_progress())
    if options.json:
        period = found.period
        length, preperiod = (period.length, period.preperiod) if period else (None, None)
        print(json.dumps({"period": length, "preperiod": preperiod, "status": found.status}))
    else:
        print(_in_words(game.rule, found, last))


def _in_words(rule: Rule, found: PeriodStatus, last: int) -> str:
    if period := found.period:
        proof = found.reason
        if period.checked:
            proof = (
                f"Proved by checking G(n + {period.length}) = G(n) "
                f"for n from {period.checked[0]} to {period.checked[-1]}."
            )
        return f"Period {period.length}, preperiod {period.preperiod}.\n{proof}"
    if found.status == "impossible":
        return f"No period exists. {found.reason}"
    if isinstance(rule, Octal):
        advice = _advice_from_octal_table(rule)
    else:
        advice = _SEARCH_FURTHER if has_criterion(rule) else found.reason
    return f"Period: none proved up to {last:,}. {advice}"


def _advice_from_octal_table(rule: Octal) -> str:
    if published := published_period(rule):
        command = proving_command(rule.code)
        proof = (
            f"To prove it: {command}" if command else "Its proof is out of this program's reach."
        )
        return (
            f"The published period is {published.length}, with preperiod {published.preperiod}.\n"
            f"Source: {published.source.citation}, {published.source.url}\n{proof}"
        )
    if not (member := family_of(rule)):
        return _SEARCH_FURTHER
    family, shift = member
    if known := survey(family).period_known(shift):
        length, preperiod = known
        return f"A larger --to proves period {length}, with preperiod {preperiod}."
    return f"{_SEARCH_FURTHER}\nThis game is open: the octal table's sources know no period."
