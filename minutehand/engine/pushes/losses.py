"""Says which pushes never arrived, and whose fault that is."""

from urllib.parse import urlsplit

from minutehand.engine.pushes.http import way_to
from minutehand.model.events import Event
from minutehand.model.pushes import INBOUND, Result
from minutehand.model.verdict import Gap
from minutehand.world.world import World


def report_loss(world: World, event: Event, result: Result, given_up: bool, running: bool) -> None:
    """An address that has never worked leaves the agent untested. A push lost now and then is part of life."""
    provider = event.data["provider"]
    target = event.data["target"].partition("?")[0]
    worked = world.history.notes("addresses that took a push")
    if result.outcome in ("delivered", "timeout") or (result.status or 0) >= 500:
        worked[provider, target] = True
    if result.delivered or not given_up:
        return
    places = [
        place
        for place, entry in enumerate(world.setting.agent.inbound)
        if entry.provider == provider
    ]
    if places:
        held_to = world.setting.agent_source.cite("inbound", places[0])
    else:
        held_to = f"what the agent told {provider}"
    if (provider, target) in worked or (
        not running and result.outcome == "unreachable" and not _is_astray(world, event)
    ):
        why = {"timeout": "did not answer in time", "refused": f"answered {result.status}"}
        cause = why.get(result.outcome, "was not listening" if running else "was not running")
        if world.history.first_time("push_lost", provider, target, cause):
            message = f"{provider} gave up on `{result.push.name}` at attempt {result.push.attempt}: the agent {cause}."
            world.note(
                Gap.PUSH_LOST,
                f"{message} The `pushes` view has every attempt.",
                held_to,
                (event.seq,),
            )
    else:
        world.note(Gap.DEAD_INBOUND, _why_dead(world, event, target, result), held_to, (event.seq,))


def _is_astray(world: World, event: Event) -> bool:
    target = event.data["target"]
    return target != "socket" and not way_to(
        target, world.state.get(INBOUND, event.data["provider"])
    )


def _why_dead(world: World, event: Event, target: str, result: Result) -> str:
    provider = event.data["provider"]
    if target == "socket":
        return f"The agent never opened a socket to {provider}, so nothing reached it. Connect, or give a `url`."
    start = f"Nothing that {provider} pushed to {target} arrived"
    if _is_astray(world, event):
        return (
            f"{start}: pushes go only to the agent's own machine. In the agent file, give `inbound` an entry for "
            f"{provider} whose `url` is where the agent listens, such as http://localhost:3000/."
        )
    if result.status in (401, 403):
        return f"{start}: the agent answered {result.status}. See that it checks with the secret in its environment."
    if result.status:
        return f"{start}: the agent answered {result.status}. The agent or the address is at fault: check the path."
    server = urlsplit(way_to(target, world.state.get(INBOUND, provider)) or target).netloc
    return f"{start}: no web server of the agent's answers on {server}. The agent or the address is at fault."
