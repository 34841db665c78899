"""Gives each parser seeded mutations of good input: `python -m benchmarks.campaigns.fuzz [COUNT [PARSER...]]`."""

import random
import resource
import signal
import sys
import traceback
from pathlib import Path
from typing import Any

import yaml

from benchmarks.campaigns.rig import Rig, new_rig, trial_count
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
        "scenario": "examples/*/world.yaml",
        "agent": "examples/*/*agent.yaml",
        "manifest": "specs/*/provider.yaml",
    }
    if name not in patterns:
        return SAMPLES[name]
    paths = sorted(ROOT.glob(patterns[name]))
    files = [yaml.load(path.read_text(), yaml.CBaseLoader) for path in paths]
    return SAMPLES[name] * len(files) + files


def place_of(error: BaseException) -> str:
    """The last line of ours that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [
        frame
        for frame in frames
        if frame.filename.startswith(str(ROOT)) and frame.name != "too_slow"
    ]
    last = ours[-1]
    return f"{Path(last.filename).relative_to(ROOT)}:{last.lineno} {type(error).__name__}"


def fuzz(rig: Rig, name: str) -> None:
    """Give one parser its inputs, and report the first fault at each place."""
    mutated, read = PARSERS[name]
    samples = samples_of(name)
    trials = trial_count(3000)
    if mutated is mutated_file:
        trials //= 3
    accepted = 0
    places = set()
    for seed in range(trials):
        value = mutated(random.Random(seed), samples)
        # The first trial also loads the provider.
        signal.setitimer(signal.ITIMER_PROF, 60 if seed == 0 else MOST_SECONDS)
        try:
            if read(value):
                accepted += 1
        except (Exception, TooSlow) as error:
            signal.setitimer(signal.ITIMER_PROF, 0)
            place = place_of(error)
            if place not in places:
                places.add(place)
                fault = f"{place}: {str(error)[:150]}, for {value!r:.150}"
                rig.claim(False, f"{name}, seed {seed}: {fault}")
    signal.setitimer(signal.ITIMER_PROF, 0)
    rig.claim(0 < accepted < trials, f"{name} accepts all or nothing")
    summary = f"{trials:,} inputs, {accepted:,} accepted, faults in {len(places)} places"
    print(f"{name}: {summary}", flush=True)


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, too_slow)
    with new_rig() as rig:
        for name in sys.argv[2:] or PARSERS:
            fuzz(rig, name)


if __name__ == "__main__":
    main()
