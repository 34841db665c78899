"""The viewer's first paint of a 100,000-event run, beside that of a 1,000-event one, in Chromium."""

import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from tests.viewer.browsing import chromium, viewing
from tests.viewer.runs import going_on, remember

SHORT = 1_000
LONG = 100_000
TRIES = 5
WORLD = "name: long\nruns_for: 2 weeks\nrate_limits: false\npeople: [{key: sam, working_hours: {opens: '09:00'}}]"

# Painted means that a frame has been drawn with the timeline's marks and the conversation in it.
WATCH = """
const after = (name, selector) => window[name] = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(selector)) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, {subtree: true, childList: true, attributes: true}));
after("painted", ".run:has(.mark):has(.said)");
after("loaded", ".run[data-loaded=all]");
"""


class Visit(NamedTuple):
    """The milliseconds until the first paint, and until every event is in."""

    painted: float
    loaded: float


def record(state: Path, events: int) -> tuple[str, int]:
    """Each wake polls and writes to the store, and every tenth says something. Gives the id and the true length."""
    wakes = events * 10 // 42
    with going_on(state, WORLD) as bot:
        channel = bot.place("sam")
        for wake in range(wakes):
            if wake % 10 == 0:
                bot.slack("chat.postMessage", channel=channel, text=f"Batch B-{wake} is done.")
            bot.slack("conversations.history", channel=channel, limit=1)
            remember(bot, "cursor", wake + 1)
            bot.sleep(days=14 / (wakes + 1))
    return bot.context.record.path.stem, bot.context.journal.seq


def visit(browser: Browser, url: str) -> Visit:
    with browser.new_page() as page:
        page.add_init_script(WATCH)
        page.goto(url)
        return Visit(page.evaluate("painted"), page.evaluate("loaded"))


def main(long: int = LONG, tries: int = TRIES) -> None:
    with tempfile.TemporaryDirectory() as folder:
        short_run, short_length = record(Path(folder), SHORT)
        long_run, long_length = record(Path(folder), long)
        short_visits = []
        long_visits = []
        with viewing(folder) as url, chromium() as browser:
            visit(browser, f"{url}#/{short_run}")
            for _ in range(tries):
                short_visits.append(visit(browser, f"{url}#/{short_run}"))
                long_visits.append(visit(browser, f"{url}#/{long_run}"))
    short_paint = median(times.painted for times in short_visits)
    long_paint = median(times.painted for times in long_visits)
    long_load = median(times.loaded for times in long_visits)
    print(
        f"first paint of {long_length:,} events: {long_paint / short_paint:.2f}x that of {short_length:,} "
        f"({long_paint:.0f} ms, {short_paint:.0f} ms); all of them are in after {long_load / 1000:.1f} s"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
