"""The spellings of a few well-known games, each with a plain sentence that describes it."""

from grundy_atlas.text.messages import N_, _

NIM = "octal:0.[3]"
LASKER = "octal:4.[3]"
HALF = "moves: n - k for k in range(1, n // 2 + 1)"
DIVISORS = "moves: n - d for d in divisors(n) if d < n"

_DESCRIPTIONS = {
    NIM: N_("A move takes any number of stones from one heap."),
    LASKER: N_("A move takes any number of stones from one heap, or splits one heap in two."),
    HALF: N_("A move takes at least one stone from one heap, and at most half of it."),
    DIVISORS: N_("A move takes from one heap a divisor of its size, but not the whole heap."),
}


def classic_description(spelling: str) -> str | None:
    return _(_DESCRIPTIONS[spelling]) if spelling in _DESCRIPTIONS else None
