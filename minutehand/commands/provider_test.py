"""`provider test`."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from minutehand.router.catalog import Catalog

if TYPE_CHECKING:
    from minutehand.contract.trial import Failure

QUICK_REQUESTS = 400


@dataclass(frozen=True)
class Tested:
    name: str
    seed: int
    passed: bool
    requests: int
    overridden: list[str]
    stateful: list[str]
    unmodelled: list[str]
    never_succeeded: list[str]
    """Modelled operations that refused every request, so that only their refusals were judged."""
    untested: dict[str, str]
    """Those for which no request could be made, and why."""
    failures: "list[Failure]"


def provider_test(folder: Path, name: str, seed: int = 0, examples: int | None = None) -> Tested:
    """`examples` is the number of requests for each operation. By default, as many as keep the test quick."""
    from hypothesis.configuration import set_hypothesis_home_dir

    from minutehand.contract.trial import Trial

    catalog = Catalog(folder)
    provider = catalog.load(name)
    if provider.manifest.space:
        others = [other for other in catalog.names() if other != name]
    else:
        others = []
    neighbours = [
        catalog.load(other)
        for other in others
        if catalog.entry(other).manifest.space == provider.space
    ]
    overridden = [one for one in provider.operations if ("operation", one) in provider.hooks]
    modelled = [one for one in provider.operations if provider.handler(("operation", one))]
    # Its tables of characters take seconds to make, and would be left in the user's folder.
    set_hypothesis_home_dir(
        Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "minutehand")
    )
    examples = examples or min(max(QUICK_REQUESTS // (len(modelled) or 1), 4), 20)
    found = Trial(provider, seed, examples, neighbours).run()
    return Tested(
        name=name,
        seed=seed,
        passed=not found.failures,
        requests=found.requests,
        overridden=overridden,
        stateful=sorted(set(modelled) - set(overridden)),
        unmodelled=sorted(provider.operations.keys() - modelled),
        never_succeeded=sorted(
            set(modelled) - found.succeeded - found.untested.keys() - found.failures.keys()
        ),
        untested=found.untested,
        failures=sorted(found.failures.values(), key=lambda failure: len(failure.request)),
    )
