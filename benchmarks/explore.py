"""How soon `explore` finds hidden bugs beside a random search, whether it wrongs a careful agent, and what it costs.

It takes up to an hour of CPU. `python -m benchmarks.explore bugs random careful cost` names the parts to run,
and numbers among them name the seeds.
"""

import os
import statistics
import sys
import tempfile
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from random import Random

from benchmarks.hidden_bugs import CAREFUL, SOURCE, SUBJECTS, Subject
from minutehand.commands.explore import explore
from minutehand.commands.read import query
from minutehand.commands.run_all import run_all
from minutehand.engine.options import Options
from minutehand.explore import variations as vary
from minutehand.explore.frontier import Frontier
from minutehand.explore.results import Exploration
from minutehand.explore.trials import Trials
from minutehand.explore.variations import Call, Variation
from minutehand.explore.worlds import varied
from minutehand.files.load import load_setting
from minutehand.files.scenario.scenario import Scenario
from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.runner.jobs import Job
from minutehand.runner.players import players

RUNS = 50
MOST_RANDOM = 100
SEEDS = [int(word) for word in sys.argv[1:] if word.isdigit()] or [5, 6]
EXAMPLE = Subject(SOURCE).edited("WebClient(", 'WebClient(base_url="http://slack.com/api/", ')
"""With the real SDK, but without a TLS handshake for each call."""
CALLS = "SELECT provider, operation FROM calls"
DELIVERIES = """
SELECT 'pushed', provider FROM messages WHERE from_actor = 'person' AND EXISTS (SELECT 1 FROM pushes)
UNION ALL SELECT 'booked', provider FROM actions WHERE kind = 'booked'
"""


class Bench:
    """One agent in a folder of its own, played one run at a time."""

    def __init__(self, root: Path, subject: Subject) -> None:
        folder = Path(tempfile.mkdtemp(dir=root))
        subject.write(folder)
        self.world = folder / "world.yaml"
        self.agent = folder / "agent.yaml"
        self.state = root / "state"
        self.out = folder / "found"
        flags = () if subject is EXAMPLE else ("-S",)
        self.options = Options(command=(sys.executable, *flags, "agent.py"), folder=folder)

    def explore(
        self, runs: int, seed: int = 1, progress: Callable[[int, int], None] | None = None
    ) -> Exploration:
        return explore(
            self.world,
            self.options,
            agent=self.agent,
            runs=runs,
            seed=seed,
            jobs=1,
            progress=progress,
            out=self.out,
            state=self.state,
        )

    def search[T](self, seed: int, how: Callable[[Trials], T]) -> T:
        catalog = Catalog(self.options.folder)
        run_folder = RunFolder(self.state)
        setting = load_setting(self.world, self.agent, catalog.names())
        job = Job(setting, self.options).with_seed(seed)
        with players(catalog, run_folder, self.options.folder, 1, None) as pool:
            return how(Trials(job, catalog, run_folder, pool, 1))


def random_change(
    luck: Random,
    scenario: Scenario,
    calls: list[tuple[str, str]],
    deliveries: list[tuple[str, str]],
) -> Variation:
    """Draw a change of any kind that applies, at any call, delivery, moment or person."""

    def any_of(made: list[tuple[str, str]]) -> tuple[str, str, int]:
        """Draw one, and say which of its like it is."""
        place = luck.randrange(len(made))
        drawn = made[place]
        return *drawn, made[: place + 1].count(drawn)

    call = Call(*any_of(calls), "", "")
    half_in_minutes = (scenario.ends_at - scenario.starts_at) // timedelta(minutes=2)
    after = timedelta(minutes=luck.randrange(1, half_in_minutes))
    person = luck.choice(scenario.people)
    facts = " ".join(fact.text for fact in person.facts)
    kinds = [vary.fault(call, kind) for kind in vary.FAULTS]
    kinds += [vary.killed_in_call(call, for_long=long) for long in (False, True)]
    kinds += [vary.killed_waiting(after, "", for_long=long) for long in (False, True)]
    if deliveries:
        for how in ("twice", "late", "dropped"):
            kinds.append(vary.delivery(*any_of(deliveries), how, "", after))
    later_start = scenario.starts_at + timedelta(hours=luck.randrange(365 * 24))
    kinds += [
        vary.answers_after(person, 1, after, "answer_late", ""),
        vary.never_answers(person),
        vary.answers_partly(person),
        vary.answers_in_thread(person),
        vary.on_leave(person),
        vary.corrects(person, "slack", after, facts),
        vary.noise(person, "slack", None, after),
        vary.starts("start", later_start, ""),
    ]
    for approval in scenario.approvals:
        kinds += [vary.decides(approval.key, person, how) for how in ("reject", "never")]
    return luck.choice(kinds)


def at_random(bench: Bench, luck: Random, trials: Trials) -> tuple[int, str]:
    """Play random worlds until one fails. Return how many different ones that took, and the cause."""
    setting = trials.job.setting
    first = trials.play_first()
    seen = set[str]()
    assert first
    assert first.report.verdict == "passed"
    calls = query(first.report.run_id, CALLS, state=bench.state).rows
    deliveries = query(first.report.run_id, DELIVERIES, state=bench.state).rows
    while len(seen) < MOST_RANDOM:
        change = random_change(luck, setting.scenario, calls, deliveries)
        text = varied(setting, [change], name="random")
        if text in seen:
            continue
        seen.add(text)
        world = trials.parsed(Path("random.yaml"), text)
        finding = trials.play([world])[0].failure()
        if finding:
            return len(seen), f"{finding.check} by {change.kind}"
        trials.forget(but=set())
    return MOST_RANDOM, "NOT FOUND"


def aimed(bench: Bench, seed: int) -> tuple[int, str]:
    def stop_once_found(*_: int) -> None:
        if bench.out.exists():
            raise KeyboardInterrupt

    found = bench.explore(RUNS, seed, stop_once_found)
    assert found.stopped != "first_run"
    if not found.worlds_to_first_failure:
        return MOST_RANDOM, "NOT FOUND"
    first = found.failures[0]
    changes = " + ".join(change.kind for change in first.changes)
    return (
        found.worlds_to_first_failure,
        f"{first.finding.check} by {changes}, repeated at a rate of {first.rate}",
    )


def to_first_failure(
    root: Path, title: str, search: Callable[[Bench, str, int], tuple[int, str]]
) -> float:
    counts = []
    missed = 0
    for seed in SEEDS:
        for name, subject in SUBJECTS.items():
            worlds, how = search(Bench(root, subject), name, seed)
            counts.append(worlds)
            if how == "NOT FOUND":
                missed += 1
            print(f"  seed {seed}, {name}: {worlds} ({how})", flush=True)
    mean = statistics.mean(counts)
    median = statistics.median(counts)
    print(
        f"{title}: {len(counts) - missed} of {len(counts)} found, after a mean of {mean:.1f} worlds and a median of "
        f"{median:g}, with each miss counted as {MOST_RANDOM}"
    )
    return mean


def bugs(root: Path) -> float:
    return to_first_failure(root, "explore", lambda bench, _, seed: aimed(bench, seed))


def random(root: Path) -> float:
    def search(bench: Bench, name: str, seed: int) -> tuple[int, str]:
        return bench.search(seed, lambda trials: at_random(bench, Random(f"{name} {seed}"), trials))

    return to_first_failure(root, "at random", search)


def careful(root: Path, subject: Subject = CAREFUL) -> None:
    megabytes: dict[int, float] = {}

    def weigh(done: int, _: int) -> None:
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        megabytes[done] = pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    found = Bench(root, subject).explore(500, progress=weigh)
    print(
        f"the careful example: {len(found.failures)} failures and {found.inconclusive} inconclusive in {found.worlds} "
        f"worlds of {len(found.survived)} kinds; MB resident after so many worlds: "
        + ", ".join(f"{done}: {size:.1f}" for done, size in megabytes.items() if done % 50 == 0)
    )
    for failure in found.failures:
        print(f"  {failure.sentence} {failure.finding.message}")


def careful_with_sdk(root: Path) -> None:
    careful(root, EXAMPLE)


def cost(root: Path) -> None:
    """Most worlds are days longer than the scenario, so `run-all` is given both that and a world of each kind."""
    bench = Bench(root, EXAMPLE)
    worlds = root / "worlds"

    def write_each_kind(trials: Trials) -> int:
        first = trials.play_first()
        frontier = Frontier(1)
        assert first
        frontier.learn((), first.aims.behaviour(), first.aims.variations())
        worlds.mkdir()
        for place, changes in enumerate([(), (), *frontier.take(16)]):
            (worlds / f"{place}.yaml").write_text(varied(trials.job.setting, changes, name="near"))
        return 18

    def seconds(work: Callable[[], object]) -> float:
        before = sum(os.times()[:4])
        work()
        return (sum(os.times()[:4]) - before) / runs

    runs = bench.search(1, write_each_kind)
    ours = seconds(lambda: bench.explore(runs - 2))
    near = seconds(lambda: run_all(worlds, bench.options, jobs=1, state=bench.state))
    unchanged = seconds(
        lambda: run_all(bench.world, bench.options, seeds=runs, jobs=1, state=bench.state)
    )
    print(
        f"an explored world: {ours:.2f} s of CPU, {ours / near:.2f}x such a world in run-all, "
        f"and {ours / unchanged:.2f}x the unchanged scenario there"
    )


def main() -> None:
    parts = {part.__name__: part for part in (bugs, random, careful, careful_with_sdk, cost)}
    named = [word for word in sys.argv[1:] if not word.isdigit()]
    unknown = set(named) - set(parts)
    if unknown:
        sys.exit(f"There is no part {', '.join(sorted(unknown))}. Choose from: {', '.join(parts)}.")
    with tempfile.TemporaryDirectory() as folder:
        means = {name: parts[name](Path(folder)) for name in named or parts}
    ours = means.get("bugs")
    theirs = means.get("random")
    if ours and theirs:
        print(f"worlds to the first failure, at random against explore: {theirs / ours:.1f}x")


if __name__ == "__main__":
    main()
