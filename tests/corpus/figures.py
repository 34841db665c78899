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
    for part, corpora in PARTS.items():
        print(part)
        for corpus, what in zip(
            corpora, ("correct behaviours never fail", "planted bugs are reported"), strict=True
        ):
            wrong = {case.name: misjudged(case) for case in corpus}
            right = sum(not seeds for seeds in wrong.values())
            print(f"  {right} of {len(corpus)} {what}, in all {len(SEEDS)} seeds")
            for name in filter(wrong.get, wrong):
                print(f"    misjudged: {name}, with seeds {wrong[name]}")
            all_right &= right == len(corpus)
    return int(not all_right)


def misjudged(case):
    return [seed for seed in SEEDS if not case.is_judged_rightly(case.play(seed))]


if __name__ == "__main__":
    sys.exit(main())
