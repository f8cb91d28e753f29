"""Phones in a real Chromium, at a table that is served on loopback.

A test takes the `party` fixture, from `conftest.py`:

    served = party.serve(new_table())
    maya = served.phone("Maya", "0.2")
    served.run_on()
    maya.tap("Roll")

It fails if any page wrote an error to its console or broke the Content-Security-Policy.
"""

import asyncio
import atexit
import os
import re
import shutil
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from game.table import messages as m
from game.table.server.running import Server
from game.ui.table_pictures import pictures_for
from tests.table.guests import Guest, run_on

SMALL, PHONE, LAPTOP = (320, 568), (390, 844), (1366, 768)
ADDRESS = "host.test"
"""Like a phone's `http://192.168...`, and unlike `localhost`, it is no secure context."""
PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser"
"""The first is the same engine with no windows round it, so it opens a page far sooner."""
PATIENCE = 60_000
HOST_IS_DOWN = re.compile("^WebSocket connection to|net::ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET_NOT)")
FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
WATCH_THE_POLICY = """
addEventListener("securitypolicyviolation", (event) => console.error(`Against the policy: ${event.violatedDirective}`));
"""
ALLOW_QUICK_TAPS = """
addEventListener("DOMContentLoaded", () => {
  for (const wait of ["--double-tap", "--linger"]) document.documentElement.style.setProperty(wait, "0s");
});
"""
PLAY_NO_SOUND = """
window.AudioContext = class extends OfflineAudioContext {
  constructor() { super(1, 1, 44100); }
  get state() { return "running"; }
  resume() {}
};
"""
"""Each sound is still put together, but no thread plays silence between them."""
FEWER_PROCESSES = "--disable-gpu", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2"
expect.set_options(timeout=PATIENCE)


def chromium():
    """One serves the whole process. Playwright needs its loop to count as running, which lasts to the test's end."""
    browser, loop = _launched()
    asyncio._set_running_loop(loop)
    return browser


@cache
def _launched():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not path:
        remedy = "`apt install chromium-headless-shell` (or `chromium`), or set CHROMIUM to its path"
        pytest.fail(f"These tests need Chromium: {remedy}.", pytrace=False)
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    atexit.register(asyncio._set_running_loop, asyncio.get_running_loop())
    rules = f"--host-resolver-rules=MAP {ADDRESS} 127.0.0.1, MAP * ~NOTFOUND"
    browser = playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server", *FEWER_PROCESSES])
    return browser, asyncio.get_running_loop()


class Phone:
    """`page` is Playwright's. With `motion`, it animates, and guards against a double tap, as a real one does.

    With `clock`, a test can hold and wind the page's time.
    """

    def __init__(self, size=PHONE, motion=False, scale=1, clock=False):
        self.context = chromium().new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(WATCH_THE_POLICY + ("" if motion else ALLOW_QUICK_TAPS + PLAY_NO_SOUND))
        if clock:
            self.context.clock.install()
        self.errors = []
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda thrown: self.errors.append(thrown.error.stack or thrown.error.message))
        self.page = self.context.new_page()

    def _logged(self, message):
        """Chromium logs each try at a host that is down, which is no fault of the page's."""
        if message.type == "error" and not HOST_IS_DOWN.search(message.text):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def button(self, name, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact)

    def tap(self, name, exact=False):
        self.button(name, exact).tap()

    def sees(self, words):
        expect(self.page.locator("#app").get_by_text(words).first).to_be_visible()

    def is_on(self, name):
        """Waits for the page of that name."""
        expect(self.page.locator("body")).to_have_attribute("data-page", name)

    def join(self, name, *seats):
        """Through the join page, with one tap for each seat, by its id. With none, as a watcher."""
        self.page.get_by_label("Your name").fill(name)
        if len(seats) > 1:
            self.tap("Several seats")
        for seat in seats or ["watch"]:
            self.page.locator(f"[data-seat='{seat}']").tap()
        self.page.locator(".primary").tap()
        expect(self.page.locator("body")).not_to_have_attribute("data-page", "join")

    def is_cut_off(self):
        expect(self.page.get_by_role("alert").filter(has_text="Cut off")).to_be_visible()

    def is_connected(self):
        expect(self.page.locator("body")).to_have_attribute("data-status", "open")

    def plot(self, number, action, member):
        """One order of the script, once the host has taken it."""
        if (card := self.button(f"Order {number},")).get_attribute("aria-current") is None:
            card.tap()
        self.page.get_by_role("group", name="What", exact=True).get_by_role("button", name=action).tap()
        expect(self.button(f"Order {number}, {action}")).to_be_visible()
        self.page.get_by_role("group", name="Who", exact=True).get_by_role("button", name=member).tap()
        expect(self.button(f"Order {number}, {action}, {member}")).to_be_visible()

    def script(self):
        """Each order's card, as a screen reader says it."""
        cards = self.page.get_by_role("group", name="The script").get_by_role("button")
        return [card.get_attribute("aria-label") for card in cards.all()]

    def menu(self, way):
        self.tap("Menu")
        self.page.get_by_role("dialog").get_by_role("button", name=way).tap()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def faults(self):
        """Sideways scroll, clipped text, targets under 44 px, and controls with no name."""
        return self.page.evaluate(FAULTS)

    def faults_at_each_size(self):
        found = []
        for size in (SMALL, PHONE):
            self.resize(size)
            found += [f"at {size[0]}: {fault}" for fault in self.faults()]
        return found


class Served:
    """A table behind a real server. Nothing presents it: call `run_on` to play and show all that can be."""

    def __init__(self, party, table, port=0):
        self.party, self.table, host = party, table, table.host
        self.server = Server(table, "127.0.0.1", port, pictures_for(host.scenario, host.history.opening))
        self.url, self.host_url = self.server.url_at(ADDRESS), self.server.host_url_at(ADDRESS)
        table.url = self.url

    def phone(self, name=None, *seats, **options):
        """With a name it is seated already (and approved, as master); with none it is at the join page."""
        if name:
            return self.phone_of(Guest(self.table, name, *seats), **options)
        return self.party.phone(self.url, **options)

    def phone_of(self, guest, **options):
        """The phone of a `Guest`. Once it has sent anything, act through the phone alone."""
        phone = self.party.phone(**options)
        key = f"rangeband.token.{self.table.room.code}"
        keep = f"if (location.host) localStorage['{key}'] ??= '{guest.person.token}';"
        phone.context.add_init_script(keep)
        phone.guest = guest
        return _opened(phone, self.url)

    def host_phone(self, **options):
        return self.party.phone(self.host_url, **options)

    def start(self):
        self.table.act(m.Start())
        self.run_on()

    def run_on(self):
        run_on(self.table)


def _opened(phone, url):
    """This Chromium can reach nothing but `ADDRESS`."""
    phone.page.goto(url.replace("//127.0.0.1:", f"//{ADDRESS}:"))
    phone.page.wait_for_selector("main:not(.splash), .splash .primary")
    return phone


class Party:
    """All that a test has opened."""

    def __init__(self, **phone_options):
        self.phones, self.tables, self.phone_options = [], [], phone_options

    def serve(self, table, port=0):
        self.tables.append(Served(self, table, port))
        return self.tables[-1]

    def phone(self, url=None, **options):
        self.phones.append(Phone(**self.phone_options | options))
        return _opened(self.phones[-1], url) if url else self.phones[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for phone in self.phones:
            phone.context.close()
        for served in self.tables:
            served.server.stop()
        errors = [error for phone in self.phones for error in phone.errors]
        assert not errors, "\n".join(errors)
