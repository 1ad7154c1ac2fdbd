"""Random rules mean what Python's own comprehensions mean. `moves.test.js` gets the same rules."""

import math
import operator
import re
from collections import Counter
from functools import cache, reduce

import numpy as np

from grundy_atlas.engine.definition import defined_value
from grundy_atlas.engine.moves_values import MovesValues
from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.moves.blocks import block_options
from grundy_atlas.rules.moves.budget import Meter, RunError
from grundy_atlas.rules.moves.parser import parse_tree
from grundy_atlas.rules.moves.program import Program
from grundy_atlas.rules.moves.rule import MovesRule
from grundy_atlas.rules.moves.spelling import spell
from tests.moves_cases import HEAPS, PAIRS, WYTHOFF, random_rules, rule_text

# Python would go on past these, to a huge number or a fraction.
OUR_OWN_LIMITS = ("2^53", "exponent cannot be negative", "has no value here", "1,000,000 items")


def is_prime(number):
    if number > 10**10:
        return number % 2 == 1 and all(pow(base, number - 1, number) == 1 for base in (3, 37, 101))
    return number > 1 and all(number % factor for factor in range(2, math.isqrt(number) + 1))


PLAIN_FUNCTIONS = {
    "gcd": math.gcd,
    "isqrt": math.isqrt,
    "xor": lambda *numbers: reduce(operator.xor, numbers),
    "popcount": lambda number: bin(number).count("1"),
    "is_prime": is_prime,
    "divisors": lambda last: [k for k in range(1, last + 1) if last % k == 0],
    "primes": lambda last: [k for k in range(last + 1) if is_prime(k)],
    "fibonacci": lambda last: [k for k in (1, 2, 3, 5, 8, 13) if k <= last],
    "powers": lambda base, last: [base**k for k in range(9) if base**k <= last],
}


def pythons_options(names, clauses, state):
    """The options by Python itself, or None for an error."""
    scope = PLAIN_FUNCTIONS | dict(zip(names, state, strict=True))
    tidy = heaps_left if len(state) == 1 else pairs_left
    try:
        found = []
        for clause in clauses:
            found += eval(comprehension(clause), scope)
        return {tidy(option, state) for option in found} - {None}
    except (TypeError, ValueError, ArithmeticError, AssertionError):
        return None


def comprehension(clause):
    """A clause with no `for` of its own gets one that turns once."""
    guards = reversed([match.start() for match in re.finditer(" if ", clause)])
    for source in [f"[{clause}]", *(f"[{clause[:at]} for _ in [0]{clause[at:]}]" for at in guards)]:
        try:
            return compile(source, "clause", "eval")
        except SyntaxError:
            continue
    raise SyntaxError(clause)


def heaps_left(option, state):
    heaps = [option] if isinstance(option, int) else option
    assert isinstance(heaps, list | tuple) and all(isinstance(heap, int) for heap in heaps)
    if any(heap < 0 for heap in heaps):
        return None
    assert all(heap < state[0] for heap in heaps)
    return tuple(sorted(heap for heap in heaps if heap))


def pairs_left(option, state):
    pairs = [
        tuple(pair) for pair in ([option] if option and isinstance(option[0], int) else option)
    ]
    if any(min(pair) < 0 for pair in pairs):
        return None
    assert all(max(pair) <= max(state) and pair != state for pair in pairs)
    return tuple(sorted(pairs))


def our_options(text, state):
    program = Program(parse_tree(text))
    return program.options(*state) if len(state) == 1 else program.pair_options(state)


def test_options_are_those_of_pythons_own_comprehensions():
    outcomes = Counter()
    for names, clauses in random_rules():
        text = rule_text(names, clauses)
        for state in PAIRS[1::2] if len(names) == 2 else [(1,), (6,), (12,)]:
            try:
                ours = our_options(text, state)
            except AtlasError as error:
                if any(words in str(error) for words in OUR_OWN_LIMITS):
                    continue
                ours = None
            assert ours == pythons_options(names, clauses, state), (text, state)
            outcomes["error" if ours is None else "options" if ours else "none"] += 1
    assert outcomes["options"] > 150 and outcomes["error"] > 20


@cache
def readable_trees():
    trees = []
    for names, clauses in random_rules():
        try:
            trees.append(parse_tree(rule_text(names, clauses)))
        except AtlasError as error:
            assert "has no value here" in str(error)
    return trees


def test_the_spelling_reads_back_as_the_same_tree():
    for tree in readable_trees():
        assert parse_tree(spell(tree)) == tree


def by_definition(rule, last):
    values = []
    for heap in range(last + 1):
        values.append(defined_value(rule, heap, values.__getitem__))
    return values


def values_or_error(compute):
    try:
        return list(compute())
    except AtlasError as error:
        return str(error)


def test_values_in_blocks_are_those_of_the_definition():
    tables = 0
    for tree in readable_trees():
        if not tree.is_pair:
            rule, fast = MovesRule(tree), MovesValues(tree)
            expected = values_or_error(lambda rule=rule: by_definition(rule, HEAPS[-1]))
            assert values_or_error(lambda fast=fast: fast.extend(HEAPS[-1])) == expected, spell(
                tree
            )
            tables += isinstance(expected, list)
    assert tables > 40


def pair_options_in_blocks(tree, pairs):
    state = dict(zip(tree.names, np.array(pairs).T, strict=True))
    found = [set() for _ in pairs]
    for clause in tree.clauses:
        for options in block_options(clause, state, Meter()):
            for origin, *numbers in zip(options.origin, *options.parts, strict=True):
                found[origin].add(tuple(sorted(zip(numbers[::2], numbers[1::2], strict=True))))
    return found


def test_options_of_pairs_in_blocks_are_those_of_the_interpreter():
    compared = 0
    for tree in [parse_tree(WYTHOFF), *(tree for tree in readable_trees() if tree.is_pair)]:
        try:
            found = pair_options_in_blocks(tree, PAIRS[1:])
        except RunError:
            continue
        assert found == [Program(tree).pair_options(pair) for pair in PAIRS[1:]], spell(tree)
        compared += 1
    assert compared > 5
