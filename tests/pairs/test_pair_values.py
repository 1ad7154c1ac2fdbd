import random
from decimal import Decimal, localcontext
from functools import cache
from itertools import product

import numpy as np
import pytest

from grundy_atlas import grundy_values, parse_game, solve
from grundy_atlas.engine.pairs.moves_square import MovesSquare
from grundy_atlas.engine.pairs.reachable import add_reachable
from grundy_atlas.engine.pairs.solving import PairSolver
from grundy_atlas.engine.pairs.square import CLASSICS, check_corner, square_of_values
from grundy_atlas.rules.pairs.rule import PairRule
from grundy_atlas.system.progress import unwatched
from tests.pairs import pair_oracle
from tests.pairs.pair_oracle import BOX, MOVES, QUEEN, RISING, SHEET

each_game = pytest.mark.parametrize(
    "game", MOVES, ids=["wythoff", "fibonacci-nim", "queen", "sheet", "box", "rising"]
)
each_classic = pytest.mark.parametrize("game", ["wythoff", "fibonacci-nim"])

FIBONACCI = [1, 2]
while FIBONACCI[-1] < 10**101:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])


@cache
def whole_square(game):
    return grundy_values(game, 1000)


def times_phi(k):
    with localcontext(prec=300):
        return int(k * (1 + Decimal(5).sqrt()) / 2)


def smallest_term(stones):
    while stones not in FIBONACCI:
        stones -= max(term for term in FIBONACCI if term < stones)
    return stones


def moves_of(solution):
    return [(move.index, move.heap, move.to) for move in solution.moves]


@each_game
def test_the_square_agrees_with_the_plain_definition(game):
    expected = [[pair_oracle.value(game, (a, b)) for b in range(25)] for a in range(25)]
    assert grundy_values(game, 24).tolist() == expected
    assert grundy_values(game, 0).tolist() == [[0]]


@each_game
def test_sums_of_two_pairs_agree_with_a_search_of_the_game_tree(game):
    chance = random.Random(12)
    for _ in range(60):
        position = [(chance.randrange(8), chance.randrange(8)) for _ in range(2)]
        solution, expected = solve(game, position), list(pair_oracle.winning_moves(game, position))
        assert moves_of(solution) == expected
        assert solution.outcome == ("winning" if expected else "losing")


def test_row_10_of_wythoff_is_as_published():
    assert whole_square("wythoff")[10, :8].tolist() == [10, 11, 9, 8, 13, 12, 0, 15]  # A004481


def test_wythoffs_zeros_are_the_golden_pairs_over_the_whole_square():
    golden = {(times_phi(k), times_phi(k) + k) for k in range(1000)}
    expected = {pair for a, b in golden if b <= 1000 for pair in ((a, b), (b, a))}
    assert set(map(tuple, np.argwhere(whole_square("wythoff") == 0).tolist())) == expected


def test_fibonacci_nims_zeros_follow_the_zeckendorf_sum_over_the_whole_square():
    expected = np.arange(1001) < np.array([[1001], *([smallest_term(n)] for n in range(1, 1001))])
    assert np.array_equal(whole_square("fibonacci-nim") == 0, expected)


@each_classic
def test_the_theorem_finds_exactly_the_winning_moves_of_the_table(game):
    rule, square, chance = parse_game(game).rule, whole_square(game).tolist(), random.Random(3)
    far = [(chance.randrange(1001), chance.randrange(1001)) for _ in range(150)]
    for pair in [*product(range(35), repeat=2), *far]:
        expected = [(a, b) for ((a, b),) in rule.options(pair) if square[a][b] == 0]
        assert CLASSICS[rule].winning_options(pair) == expected


@pytest.mark.parametrize("k", [10**4, 10**18, FIBONACCI[200], FIBONACCI[201], 3 * 10**99])
def test_wythoff_is_exact_where_floating_point_is_not(k):
    a = times_phi(k)
    losing = solve("wythoff", [a, a + k])
    assert (losing.outcome, losing.values, losing.nim_sum) == ("losing", (0,), 0)
    for pair in [(a + 1, a + k + 1), (a, a + k + 1), (a + 7, a + k)]:
        winning = solve("wythoff", pair)
        assert (winning.values, winning.nim_sum, winning.truncated) == ((None,), None, False)
        assert ((a, a + k),) in [move.to for move in winning.moves]


def test_fibonacci_nim_is_answered_for_huge_heaps():
    large = FIBONACCI[470]
    assert solve("fibonacci-nim", [large]).outcome == "losing"
    assert solve("fibonacci-nim", [large + 8, 7]).outcome == "losing"
    solution = solve("fibonacci-nim", [large + 9])
    assert [move.to for move in solution.moves] == [((large, 18),), ((large + 8, 2),)]


def test_a_limit_past_the_heap_needs_no_larger_table():
    assert solve("fibonacci-nim", [4, 10**50, 4, 4]).outcome == "losing"


@pytest.mark.parametrize(
    ("game", "position", "outcome"),
    [
        pytest.param("wythoff", [2, 1], "losing", id="POJ 1067"),
        ("wythoff", [8, 4], "winning"),
        ("wythoff", [4, 7], "losing"),
        pytest.param("fibonacci-nim", [2], "losing", id="HDU 2516"),
        ("fibonacci-nim", [13], "losing"),
        ("fibonacci-nim", [10_000], "winning"),
        pytest.param(SHEET, [2, 2], "losing", id="POJ 2311"),
        pytest.param(SHEET, [3, 2], "losing", id="POJ 2311"),
        pytest.param(SHEET, [4, 2], "winning", id="POJ 2311"),
        pytest.param(BOX, [(2, 0), (3, 3), (6, 2)], "winning", id="HDU 1729"),
        pytest.param(BOX, [(6, 3), (6, 3)], "losing", id="HDU 1729"),
    ],
)
def test_the_judges_samples(game, position, outcome):
    assert solve(game, position).outcome == outcome


@pytest.mark.slow
def test_200_by_200_with_hundreds_of_options_a_cell_fits_the_budget():
    assert np.array_equal(grundy_values(QUEEN, 200), whole_square("wythoff")[:201, :201])
    expected = int(whole_square("wythoff")[90, 70])
    assert solve(QUEEN, [90, 70]).values == (expected,)


def test_a_large_pair_that_leads_to_few_others_needs_no_square():
    halving = "moves(a, b): (a // 2, b) if a > 0; (a, b // 2) if b > 0"
    assert solve(halving, [2**40, 2**20]).outcome == "losing"
    assert solve(halving, [2**40, 2**21]).outcome == "winning"


def test_a_long_chain_of_moves_does_not_overflow_the_stack():
    assert solve("moves(a, b): (a, b + 1) if b < a", [5001, 0]).values == (1,)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("moves(a, b): (b, a) if a != b", r"pair \(\d, \d\) is on a cycle of moves"),
        ("moves(a, b): (a, b)", r"pair \(\d, \d\), a move leads back to the same pair"),
        ("moves(a, b): (a + b, b) if b > 0", r"pair \(\d, \d\), .* larger than both of its own"),
        ("moves(a, b): a - 1", "must be a pair"),
    ],
)
def test_a_bad_rule_names_the_pair(rule, message):
    with pytest.raises(ValueError, match=message):
        grundy_values(rule, 3)
    with pytest.raises(ValueError, match=message):
        solve(rule, [1, 2])


def test_a_request_past_the_budget_names_the_pair_reached():
    tree, message = parse_game(RISING).rule.tree, r"20,000 steps; the last pair reached was \("
    with pytest.raises(ValueError, match=message):
        MovesSquare(tree, 100, budget=20_000).fill(unwatched)
    with pytest.raises(ValueError, match=message):
        add_reachable(tree, (5, 100), {}, 20_000)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solve("wythoff", [1, 2, 3]), "two at a time; got 3 numbers"),
        (lambda: solve("wythoff", [(1, 2, 3)]), "a pair has two numbers"),
        (lambda: solve("wythoff", [1, -2]), "whole number"),
        (lambda: solve("wythoff", [1, 2], misere=True), "only for games on single heaps"),
        (lambda: solve("wythoff", [1, 2, 1001, 4]), r"\(1001, 4\) is past the table"),
        (lambda: grundy_values("fibonacci-nim", 1001), "past the limit of 1,000"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


class TwoNimHeaps(PairRule):
    spelling = title = description = "two heaps of Nim"

    def options(self, pair):
        a, b = pair
        return [((left, b),) for left in range(a)] + [((a, left),) for left in range(b)]


def test_a_new_kind_of_pair_rule_gets_its_values_from_the_definition():
    rule = TwoNimHeaps()
    assert square_of_values(rule, 12).tolist() == [[a ^ b for b in range(13)] for a in range(13)]
    assert [move.to for move in PairSolver(rule).solve([(3, 9)]).moves] == [((3, 3),)]
    with pytest.raises(ValueError, match="past the limit of 1,000"):
        PairSolver(rule).solve([(3, 1001)])


def test_the_builds_own_check_notices_a_wrong_value():
    square = grundy_values("wythoff", 5)
    square[5, 4] += 1
    with pytest.raises(ValueError, match=r"\(5, 4\) is not the mex"):
        check_corner(parse_game("wythoff").rule, square, 5)
