import base64
import json
import os
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given, settings, strategies

from minutehand.record.redact import Redactor, fills_in
from minutehand.record.redact.marks import filled

KEY = "sk-" + "a" * 20
RANDOM = "q7Zt" + "4Lm9Xw2R" + "b8Nc5Vd1"
MARK = "[redacted]"


@pytest.mark.parametrize(
    "name",
    [
        *[
            "DB_PASS",
            "GH_PAT",
            "API_KEY_PROD",
            "X_PWD",
            "PGPASSWORD",
            "STRIPE_KEY",
            "SECRET_KEY_BASE",
            "CRM_TOKEN_2",
        ],
        *["DB_PASSWORD_BILLING", "npm_config__authToken", "APIKEY", "SMTP_AUTH"],
    ],
)
def test_a_variable_that_is_named_like_a_secret_is_hidden_everywhere(name):
    redactor = Redactor()
    redactor.learn_environment({name: "made-up-for-a-test"})
    assert redactor.text("It is made-up-for-a-test.") == f"It is {MARK}."


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("JIRA_PROJECT_KEY", "PLATFORM"),
        ("SORT_KEY", "created_at_descending"),
        ("PARENT_KEY", "PLATFORM-1234"),
        ("REPORT_KEY", "quarterly_numbers"),
        ("PWD", "/srv/agents/reminder"),
        ("MAX_TOKENS", "10000000"),
        ("TOKEN_URL", "https://login.example.com/token"),
        ("PAGE_TOKEN", RANDOM),
        ("HEARTBEAT_TOKEN", "HEARTBEAT_OK"),
        ("GOOGLE_APPLICATION_CREDENTIALS", "keys/account.json"),
        ("PASSWORD_RESET_SUBJECT", "Reset your password"),
        ("SECRET_SANTA_CHANNEL", "festivities"),
        ("API_KEY", "your-api-key-here"),
        ("POSTGRES_PASSWORD", "postgres"),
    ],
)
def test_a_word_an_identifier_or_a_placeholder_is_no_secret(name, value):
    redactor = Redactor()
    redactor.learn_environment({name: value})
    assert redactor.text(f"About {value} today") == f"About {value} today"


@pytest.mark.parametrize(
    "template",
    [
        '{"secret_access_key": "@@"}',
        '{"SecretAccessKey":"@@"}',
        json.dumps(json.dumps({"a": {"access_token": "@@"}})),
        "{'db_pass': '@@', 'user': 'sam'}",
        "Client(api_key='@@')",
        "[('x-api-key', '@@')]",
        "grant_type=password&client_secret=@@&scope=a",
        "user%5Bpassword%5D=@@",
        "GET /maps?key=@@&zoom=2",
        "https://files.example.com/a?sv=1&sig=@@",
        "INFO refresh_token: @@",
        "  DB_PASS: @@\n",
        "> Authorization: Bearer @@",
        "map[Authorization:[Bearer @@]]",
        '{"X-Api-Key": ["@@"]}',
        '{"cookie": "session=@@"}',
        '{"set-cookie": "session=@@; Path=/; HttpOnly"}',
        "running sync --password @@ --verbose",
        '["sync", "--token", "@@"]',
        "postgres://agent:@@@db.internal/agent",
        "https://@@@o1.ingest.sentry.io/2",
        "https://hooks.slack.com/services/T01/B02/@@",
        "https://discord.com/api/webhooks/123/@@",
        "https://acme.webhook.office.com/webhookb2/a@b/IncomingWebhook/@@",
    ],
)
def test_a_secret_is_known_by_where_it_stands_and_is_then_hidden_anywhere(template):
    redactor = Redactor()
    assert redactor.text(template.replace("@@", RANDOM, 1)) == template.replace("@@", MARK, 1)
    assert redactor.text(f"Again {RANDOM}") == f"Again {MARK}"


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {"nextPageToken": RANDOM, "syncToken": RANDOM, "idempotency_key": RANDOM, "key": RANDOM}
        ),
        f"$skiptoken={RANDOM}&key=PLATFORM-12&max_tokens=100000",
        '{"token_type": "Bearer", "token": "Hello", "authorization": "approved", "has_password": true}',
        '{"text": "Choose a password:", "to": "sam"}',
        '{"password": {"type": "string"}, "secret": "********"}',
        'slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"], password=settings.password)',
        "Keep it secret: nobody knows. Reset your password: https://example.com/reset",
        "AC" + "0f" * 16 + " 3f1b8d52-9c47-4a0e-b6d3-5e2a7c914f80 chatcmpl-" + RANDOM,
        f"the-ta{KEY}",
    ],
)
def test_what_only_resembles_a_secret_stays(text):
    assert Redactor().text(text) == text


@pytest.mark.parametrize(
    "token",
    [
        KEY,
        "sk_" + "live_" + RANDOM + "abcd",
        "AKI" + "A" + "Q7ZT4LM9XW2RB8NC",
        "glp" + "at-" + RANDOM,
        "S" + "G." + RANDOM + "ab." + RANDOM * 2 + "abc",
        "123456789" + ":" + RANDOM + RANDOM[:15],
        "ey" + "JhbGciOiJIUzI1NiJ9" + ".eyJzdWIiOiIxIn0." + RANDOM,
    ],
)
@pytest.mark.parametrize("template", ["Use @@.", r'"Use:\n@@"', "text=Use%20@@&a=1"])
def test_a_vendors_token_is_known_by_its_shape(token, template):
    assert Redactor().text(template.replace("@@", token)) == template.replace("@@", MARK)


def test_a_private_key_is_hidden_whole_or_a_line_at_a_time():
    lines = [
        "-----BEGIN RSA " + "PRIVATE KEY-----",
        RANDOM * 3,
        "c2hvcnQgZW5k==",
        "-----END RSA PRIVATE KEY-----",
    ]
    assert Redactor().text("\n".join(lines)) == "\n".join([lines[0], MARK, lines[3]])
    assert json.loads(Redactor().document(json.dumps("\n".join(lines)))) == "\n".join(
        [lines[0], MARK, lines[3]]
    )
    redactor = Redactor()
    for line in [*lines, "Finished"]:
        redactor.learn_output(line)
    assert [redactor.text(line) for line in [*lines, "Finished"]] == [
        lines[0],
        MARK,
        MARK,
        lines[3],
        "Finished",
    ]


def test_a_secret_is_hidden_however_it_is_encoded():
    secret = 'pä ss/w"rd+' + RANDOM
    redactor = Redactor()
    redactor.learn_environment({"DB_PASS": secret})
    for text in (
        quote(secret),
        urlencode({"q": secret}),
        json.dumps(json.dumps(secret)),
        repr(secret),
    ):
        assert RANDOM not in redactor.text(text)
    for user in ("a", "ab", "abc"):
        encoded = base64.b64encode(f"{user}:{secret}".encode()).decode()
        assert len(redactor.text(encoded).replace(MARK, "")) < 12


def test_a_secret_in_basic_auth_or_in_json_inside_a_form_is_learnt():
    redactor = Redactor()
    redactor.text("Authorization: Basic " + base64.b64encode(b"sam:made-up-pass-1").decode())
    assert RANDOM not in redactor.text(urlencode({"payload": json.dumps({"api_key": RANDOM})}))
    assert redactor.text("made-up-pass-1") == MARK


def test_the_start_of_a_secret_is_hidden_where_a_message_cuts_it_short():
    redactor = Redactor()
    redactor.learn([RANDOM])
    assert redactor.message(f'Sent "Use {RANDOM[:-3]}…" twice') == f'Sent "Use {MARK}…" twice'


@pytest.mark.parametrize(
    "command",
    [
        ["agent", "--password", "@@", "--verbose"],
        ["agent", "--token=@@"],
        ["env", "DB_PASS=@@", "agent"],
        ["agent", "--db", "mysql://sam:@@@db/agent"],
        ["curl", "-u", "sam:@@", "-H", "Accept: */*"],
        ["sh", "-c", "cd app && API_KEY_PROD='@@' agent; echo done"],
        ["bash", "-ec", 'agent --db-pass "@@"|cat'],
    ],
)
def test_a_secret_in_a_command_is_hidden_there_and_everywhere(command, tmp_path):
    whole = [word.replace("@@", "made-up-1", 1) for word in command]
    redactor = Redactor.for_command(tmp_path, whole)
    assert redactor.command(whole) == [word.replace("@@", MARK, 1) for word in command]
    assert redactor.text("Trying made-up-1") == f"Trying {MARK}"


def test_a_short_password_is_hidden_only_beside_its_name(tmp_path):
    command = [
        "agent",
        "--password",
        "sam",
        "--user",
        "sam",
        "--no-auth",
        "run",
        "--sort-key",
        "created_at",
    ]
    assert Redactor.for_command(tmp_path, command).command(command) == [
        *command[:2],
        MARK,
        *command[3:],
    ]


def test_env_files_are_found_around_the_agent_and_in_its_command(tmp_path):
    folder = tmp_path / "project/agent"
    places = ["../.env", ".env.local", "prod.env", "deploy/live/.env", "../../elsewhere/settings"]
    for number, place in enumerate(places):
        (folder / place).resolve().parent.mkdir(parents=True, exist_ok=True)
        (folder / place).resolve().write_text(
            f'# Ours\nexport KEY_{number}_TOKEN="made-up-{number}x" # rotated\n'
        )
    (folder / ".env.example").write_text("DB_PASS=reminders\nAPI_KEY=\n")
    redactor = Redactor.for_command(folder, ["agent", f"--env-file={places[-1]}"])
    assert [redactor.text(f"made-up-{number}x") for number in range(5)] == [MARK] * 5
    assert redactor.text("Sending reminders") == "Sending reminders"


def test_a_file_that_is_huge_missing_or_no_file_is_ignored_and_a_broken_line_is_not(tmp_path):
    (tmp_path / "huge").write_text("A_TOKEN=made-up-1x\n" + "#" * 1_000_000)
    (tmp_path / "broken").write_bytes(b'\xff\x00\nB_TOKEN="made-up-2x\n')
    os.mkfifo(tmp_path / "pipe")
    redactor = Redactor()
    for name in ("huge", "broken", "pipe", "missing", "."):
        redactor.learn_file(tmp_path / name)
    assert redactor.text("made-up-1x made-up-2x") == f"made-up-1x {MARK}"


def test_json_stays_json_whatever_a_secret_looks_like():
    redactor = Redactor()
    redactor.learn(["12345678", "newsletter", "s3cret-value", "severity", "inconclusive"])
    value = {
        "pin": 12345678,
        "size": 912345678,
        "text": "\newsletter",
        "s3cret-value": ["a s3cret-value", 12345678],
    }
    ours = {"severity": "fail", "verdict": "inconclusive"}
    assert json.loads(redactor.document(json.dumps(ours, separators=",:"))) == ours
    assert json.loads(redactor.document(json.dumps(value))) == {
        "pin": MARK,
        "size": 912345678,
        "text": "\newsletter",
        MARK: [f"a {MARK}", MARK],
    }


BITS = [
    "password",
    "--token",
    "DB_PASS",
    "cookie",
    "Authorization",
    "Bearer ",
    RANDOM,
    MARK,
    "12345678",
    "://",
    "a",
]
TEXTS = strategies.lists(strategies.sampled_from([*BITS, *"\"'\\:= ,\n@&}"]), max_size=9).map(
    "".join
)


@settings(max_examples=150, deadline=None)
@given(
    strategies.dictionaries(
        TEXTS, TEXTS | strategies.just(12345678) | strategies.lists(TEXTS, max_size=3)
    ),
    TEXTS,
)
def test_what_is_hidden_can_be_put_back_exactly(document, secret):
    redactor = Redactor()
    redactor.learn([secret])
    text = json.dumps(document, separators=",:")
    hidden = redactor.hide_in_json(text, *redactor.find([text]))
    assert isinstance(json.loads(hidden.text), dict)
    assert filled(*hidden) == text
    assert filled(*redactor.hide(text)) == text


def test_a_mark_in_a_call_stands_for_a_secret_and_not_for_further_fields():
    recorded = f'{{"text": "Use {MARK}"}}'
    assert fills_in(recorded, r'{"text": "Use a\"b"}', within_quotes=True)
    assert not fills_in(recorded, '{"text": "Use a", "to": "sam"}', within_quotes=True)
