"""What a contract test found."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Failure:
    """The smallest request that shows what is wrong with one operation."""

    operation: str
    problem: str
    request: str
    response: str


@dataclass
class Results:
    """How each modelled operation has fared so far."""

    requests: int = 0
    succeeded: set[str] = field(default_factory=set)
    untested: dict[str, str] = field(default_factory=dict)
    """The operations for which no request could be made, and why."""
    failures: dict[str, Failure] = field(default_factory=dict)

    @property
    def settled(self) -> set[str]:
        """The operations that need no further try. The others have only refused."""
        return self.succeeded.union(self.failures, self.untested)

    def add_failure(self, failure: Failure) -> None:
        """Keep it, unless a shorter request has failed in that operation."""
        earlier = self.failures.get(failure.operation)
        if not earlier or len(failure.request) < len(earlier.request):
            self.failures[failure.operation] = failure
