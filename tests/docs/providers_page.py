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
    listed = [provider for provider in list_providers(ROOT / "docs") if provider.built_in]
    guides = {
        path.stem: path.read_text() for path in sorted((ROOT / "docs" / "providers").glob("*.md"))
    }
    lines = [INTRO, "| Provider | Service | Hosts | Modelled operations |", "|---|---|---|---|"]
    for provider in listed:
        mentions = {
            name: text.count(f"`{provider.name}`") + sum(host in text for host in provider.hosts)
            for name, text in guides.items()
        }
        guide = provider.name if provider.name in guides else max(mentions, key=mentions.get)
        hosts = ", ".join(f"`{host}`" for host in provider.hosts)
        count = f"[{provider.modelled} of {provider.operations:,}](#{provider.name})"
        lines.append(
            f"| `{provider.name}` | [{provider.title}](providers/{guide}.md) | {hosts} | {count} |"
        )
    for provider in listed:
        lines += [
            f"\n## {provider.name}\n",
            " ".join(f"`{name}`" for name in provider.modelled_operations),
        ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
