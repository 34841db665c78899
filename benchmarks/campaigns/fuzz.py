"""Gives each parser seeded mutations of good input: `python -m benchmarks.campaigns.fuzz [COUNT [PARSER...]]`."""

import random
import resource
import signal
import sys
import traceback
from pathlib import Path
from typing import Any

import yaml

from benchmarks.campaigns.rig import count, rig
from tests.failures.fuzzing import PARSERS, SAMPLES, mutated_file

ROOT = Path(__file__).parents[2]
MOST_SECONDS = 2
MOST_BYTES = 2**31


class TooSlow(BaseException):
    pass


def too_slow(*_: object) -> None:
    raise TooSlow(f"more than {MOST_SECONDS} s of processor time")


def samples_of(name: str) -> list[Any]:
    """The project's own files too, which the quick tests leave out so that an edit to one does not change them."""
    patterns = {
        "scenario": ("examples/*/world.yaml",),
        "agent": ("examples/*/*agent.yaml",),
        "manifest": ("specs/*/provider.yaml",),
    }
    found = [path for pattern in patterns.get(name, ()) for path in sorted(ROOT.glob(pattern))]
    return SAMPLES[name] * (len(found) or 1) + [
        yaml.load(path.read_text(), yaml.CBaseLoader) for path in found
    ]


def place_of(error: BaseException) -> str:
    """The last line of ours that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    *_, last = (
        one for one in frames if one.filename.startswith(str(ROOT)) and one.name != "too_slow"
    )
    return f"{Path(last.filename).relative_to(ROOT)}:{last.lineno} {type(error).__name__}"


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, too_slow)
    with rig() as made:
        for name in sys.argv[2:] or PARSERS:
            (mutated, read), samples, accepted, seen = PARSERS[name], samples_of(name), 0, set()
            trials = count(3000) // (3 if mutated is mutated_file else 1)
            for seed in range(trials):
                given = mutated(random.Random(seed), samples)
                signal.setitimer(
                    signal.ITIMER_PROF, MOST_SECONDS if seed else 60
                )  # the first loads the provider
                try:
                    accepted += read(given)
                except (Exception, TooSlow) as error:
                    signal.setitimer(signal.ITIMER_PROF, 0)
                    place = place_of(error)
                    if place not in seen:
                        seen.add(place)
                        made.claim(
                            False,
                            f"{name}, seed {seed}: {place}: {str(error)[:150]}, for {given!r:.150}",
                        )
            signal.setitimer(signal.ITIMER_PROF, 0)
            made.claim(0 < accepted < trials, f"{name} accepts all or nothing")
            print(
                f"{name}: {trials:,} inputs, {accepted:,} accepted, faults in {len(seen)} places",
                flush=True,
            )


if __name__ == "__main__":
    main()
