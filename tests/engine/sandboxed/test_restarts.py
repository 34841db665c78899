from tests.support.agents import SLACK

WORLD = "people: [{key: ana, reply: silent}]\n"
ONCE = """
if not os.path.exists("sent"):
    say("ana", "Your order has shipped.")
    open("sent", "w").close()
print("up", time.strftime("%a %H:%M"))
time.sleep(30 * DAY)
"""


def test_a_restart_keeps_the_disk_and_a_fresh_disk_makes_the_agent_repeat_itself(play):
    played = play(
        WORLD + "restarts: [{after: 1h, down_for: 2h}, {after: 5h, disk: fresh}]", SLACK + ONCE
    )
    assert played.output == ["up Mon 09:00", "up Mon 12:00", "up Mon 14:00"]
    assert [at for at, _, _ in played.messages] == ["03-23T09:00", "03-23T14:00"]
    assert played.findings == ["fail duplicate"]


def test_an_agent_killed_between_a_write_and_its_response_never_hears_it(play):
    played = play(
        WORLD + "restarts: [{after_call: {operation: chat.postMessage}, down_for: 2m}]",
        SLACK + ONCE,
    )
    assert played.output == ["up Mon 09:02"]
    assert played.query("SELECT status FROM calls WHERE operation = 'chat_postMessage'") == [
        (None,),
        (200,),
    ]


def test_each_fault_reaches_the_vendors_client_as_the_real_one_would(play):
    faults = ["rate_limited", "server_error", "token_expired", "lost_response"]
    rules = ", ".join(
        f"{{operation: chat.postMessage, nth: {n}, fault: {one}}}"
        for n, one in enumerate(faults, 1)
    )
    source = """
slack.retry_handlers = []
for attempt in range(4):
    try:
        say("ana", "Hello")
    except Exception as error:
        response = getattr(error, "response", None)
        print(response["error"] if response is not None else "no response")
"""
    played = play(WORLD + f"faults: [{rules}]", SLACK + source)
    assert played.output == ["ratelimited", "internal_error", "token_expired", "no response"]
    assert (len(played.messages), played.findings) == (1, [])
