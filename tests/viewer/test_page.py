"""The page, in Chromium. Each test opens one tab and goes a long way, as a tab costs more than any step."""

import os
import re
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from minutehand.commands.read import query
from minutehand.viewer.export import export
from tests.viewer.browsing import CHROMIUM, chromium, viewing
from tests.viewer.runs import OFFICE, going_on, nagging, remember, stored

pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium")
expect.set_options(timeout=30_000)

MARKUP = "</script><!--<img src=x onerror=document.title='hit'><b id=planted>bold</b>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    run = stored(state, nagging)
    fork = stored(state, partial(nagging, nag=False), parent=run, forked_at=2)
    [(nag,)] = query(run, "SELECT seq FROM messages WHERE text LIKE 'Any news%'", state=state).rows
    with viewing(state) as url, chromium() as browser:
        yield SimpleNamespace(state=state, run=run, fork=fork, nag=nag, url=url, browser=browser)


@pytest.fixture
def page(site):
    faults = []

    def on_console(line):
        if "Content Security Policy" in line.text:
            faults.append(line.text)

    def on_request(request):
        if not request.url.startswith((site.url, "file:", "data:")):
            faults.append(request.url)

    page = site.browser.new_page()
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", on_console)
    page.on("request", on_request)
    yield page
    page.close()
    assert faults == []


def test_a_finding_leads_from_the_list_to_its_explanation_and_the_command_to_fork(site, page):
    page.goto(site.url)
    page.locator("tr", has_text="failed").filter(has_text=site.run).get_by_role("link").click()
    expect(page.locator(".name b")).to_have_text(["Agent", "Sam Okafor", "Ana Silva"])
    expect(page.locator("rect.weekend")).to_have_count(4)
    expect(page.locator("rect.off")).to_have_count(11)
    # Ana's leave begins when she is first asked, and is three of the fourteen days wide.
    [(ask,)] = query(
        site.run, "SELECT seq FROM messages WHERE text LIKE 'Which desk%'", state=site.state
    ).rows
    leave = page.locator("rect.leave")
    weekend = page.locator("rect.weekend").first
    ask_mark = page.locator(f"[data-mark='{ask}'] circle")
    assert leave.get_attribute("x") == ask_mark.get_attribute("cx")
    assert float(leave.get_attribute("width")) == pytest.approx(
        3 * float(weekend.get_attribute("width"))
    )

    page.locator(".pin.fail path").click()
    side = page.locator(".inspector")
    for words in (
        "asked_after_answer",
        "A timer of its own",
        "CC-4410",
        "POST slack.com/api/chat.postMessage",
    ):
        expect(side).to_contain_text(words)
    expect(side.locator("details", has_text="Response: 200")).to_contain_text('"ok": true')
    expect(side.locator(".command code")).to_have_text(
        re.compile(rf"minutehand fork {site.run} --at \d+ --state '")
    )

    page.locator(".choices a", has_text="Sam").click()
    page.reload()
    expect(page.locator(".said .text")).to_contain_text(
        ["Which cost", "CC-4410", "Any news", "CC-4410"]
    )
    expect(page.locator(".said")).to_have_count(4)
    expect(page.locator(".said[aria-current]")).to_contain_text("asked_after_answer")
    page.go_back()
    expect(page.locator(".said")).to_have_count(6)


def test_the_keyboard_reaches_every_tab_and_each_shows_the_record(site, page):
    page.goto(f"{site.url}#/{site.fork}")
    expect(page.locator("h1")).to_contain_text("passed")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    press("3")
    expect(page.locator(".tools")).to_contain_text("0 keys at the end")
    press("j", "j")
    expect(page.locator(".subject")).to_contain_text("CC-4410")
    expect(page.locator(".entry")).to_contain_text('"asked"')
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator(".entry")).to_contain_text('"answered"')

    press("Escape", "4")
    expect(page.locator("a.spend b")).to_have_text(["1,205", "305"])
    press("/")
    page.keyboard.type("> ana")
    expect(page.locator(".row")).to_have_text([re.compile("Which desk")])

    press("Escape", "5")
    for sql, shown in (
        ("SELECT 6 * 7, x'ff', 1e999", "42ffinf"),
        ("DELETE FROM event", "can only read"),
    ):
        page.get_by_label("SQL").fill(sql)
        press("Control+Enter")
        expect(page.locator(".result")).to_contain_text(shown)

    press("Escape", "6")
    expect(page.locator(".compare")).to_contain_text("The two part on Wed 25 Mar 09:00")
    expect(page.locator(".sides .line")).to_have_text(
        [re.compile("Any news"), re.compile("CC-4410")]
    )
    expect(page.locator(".pin.fail")).to_have_count(1)

    press("+", "+", "+")
    expect(page.locator("text.hour").first).to_be_visible()
    assert "from=2026-03-" in page.url
    ground = partial(page.evaluate, "getComputedStyle(document.body).backgroundColor")
    light = ground()
    page.emulate_media(color_scheme="dark")
    assert ground() != light
    press("t")
    assert ground() == light


def test_it_follows_a_run_in_progress_over_more_than_one_page_of_events(site, page):
    with going_on(site.state) as bot:
        page.goto(f"{site.url}#/last")
        expect(page.locator("h1")).to_contain_text("running")
        for number in range(1100):
            remember(bot, "count", number + 1)
        bot.say("sam", "Which cost centre is it?")
        bot.context.journal.commit()
        expect(page.locator(".said")).to_contain_text("Which cost centre is it?")
    expect(page.locator(".said")).to_have_count(2)
    expect(page.locator("h1")).to_contain_text("passed")
    page.goto(f"{site.url}#/nowhere")
    expect(page.locator("main")).to_contain_text("There is no run `nowhere`")


def test_an_export_is_one_file_and_markup_stays_text_in_it_as_on_the_server(site, page, tmp_path):
    def agent(bot):
        bot.say("sam", MARKUP.replace("<", "&lt;").replace(">", "&gt;"))
        remember(bot, MARKUP, MARKUP)

    world = OFFICE.replace("name: office", f'name: "{MARKUP}"').replace("Sam Okafor", f'"{MARKUP}"')
    run = stored(site.state, agent, world, parent=site.run, forked_at=2)
    file = tmp_path / "run.html"
    export(run, file, state=site.state)
    for address in (f"{site.url}#/{run}", file.as_uri()):
        page.goto(address)
        expect(page.locator(".said .text").first).to_have_text(MARKUP)
        page.keyboard.press("j")
        expect(page.locator(".inspector")).to_contain_text("Response: 200")
        for key, part in (("2", ".row"), ("3", ".line"), ("6", ".sides .line")):
            page.keyboard.press(key)
            expect(page.locator(f".panel {part}", has_text=MARKUP).first).to_be_attached()
            assert page.locator("#planted, img").count() == 0
        assert page.title().startswith(MARKUP)
