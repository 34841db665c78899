"""Plays every case over many seeds. `make corpus` runs it.

The held-out cases were played blind once, and the checks were then mended for them. So only that first play, which
docs/performance.md gives, says how the checks do on new behaviour. This shows that they still do as well as they did.
"""

import sys

from tests.corpus import held_out
from tests.corpus.correct import CORRECT
from tests.corpus.planted import PLANTED

PARTS = {
    "Written beside the checks": (CORRECT, PLANTED),
    "Held out": (held_out.CORRECT, held_out.PLANTED),
}
SEEDS = range(1, 21)


def main():
    all_right = True
    for part, (correct, planted) in PARTS.items():
        print(part)
        if not report(correct, "correct behaviours never fail"):
            all_right = False
        if not report(planted, "planted bugs are reported"):
            all_right = False
    return 0 if all_right else 1


def report(corpus, claim):
    """Print how many of the cases are judged rightly in every seed, and return whether all are."""
    wrong_seeds = {}
    for case in corpus:
        seeds = misjudged(case)
        if seeds:
            wrong_seeds[case.name] = seeds
    right = len(corpus) - len(wrong_seeds)
    print(f"  {right} of {len(corpus)} {claim}, in all {len(SEEDS)} seeds")
    for name, seeds in wrong_seeds.items():
        print(f"    misjudged: {name}, with seeds {seeds}")
    return not wrong_seeds


def misjudged(case):
    return [seed for seed in SEEDS if not case.is_judged_rightly(case.play(seed))]


if __name__ == "__main__":
    sys.exit(main())
