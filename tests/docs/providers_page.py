"""Writes docs/providers.md from the providers themselves: `make providers-page`."""

from minutehand.commands.provider_build import list_providers
from tests.support.agents import ROOT

PAGE = ROOT / "docs" / "providers.md"
INTRO = """\
# Providers

Each fake is compiled from its vendor's API description, and tested through the vendor's own client. **None has been
checked against the live service.** An operation that is not listed here answers 501 and makes the run inconclusive.
To fake another service, [add a provider](adding-a-provider.md). `make providers-page` writes this page.
"""


def page():
    listed = [one for one in list_providers(ROOT / "docs") if one.built_in]
    guides = {
        path.stem: path.read_text() for path in sorted((ROOT / "docs" / "providers").glob("*.md"))
    }
    lines = [INTRO, "| Provider | Service | Hosts | Modelled operations |", "|---|---|---|---|"]
    for one in listed:
        mentions = {
            name: text.count(f"`{one.name}`") + sum(host in text for host in one.hosts)
            for name, text in guides.items()
        }
        guide = one.name if one.name in guides else max(mentions, key=mentions.get)
        hosts = ", ".join(f"`{host}`" for host in one.hosts)
        count = f"[{one.modelled} of {one.operations:,}](#{one.name})"
        lines.append(f"| `{one.name}` | [{one.title}](providers/{guide}.md) | {hosts} | {count} |")
    for one in listed:
        lines += [f"\n## {one.name}\n", " ".join(f"`{name}`" for name in one.modelled_operations)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
