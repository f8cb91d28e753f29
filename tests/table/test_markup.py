"""Whatever people type stays text, on every page."""

from dataclasses import replace

from playwright.sync_api import expect

from game.content.loading import load_scenario
from game.table import messages as m
from game.table.asking import question_id
from tests.table.guests import new_table, run_on
from tests.table.lines import until
from tests.tabletop import SHORT_DUEL

CAPTAIN, HELM, MASTER = "<img src=x onerror=f()>", "<u>{0}%s&amp;</u>", "\"'><u id=x>${1}"
SPEECH = "</textarea><script>f()</script> <u>hold</u> the line &lt;"
MODIFIER = "<svg onload=f()><u>"


def shows(phone, page, *typed):
    phone.is_on(page)
    for words in typed:
        expect(phone.page.locator("#app")).to_contain_text(words)
    assert phone.page.locator("body :is(u, script, [src=x], [onload], [onerror])").count() == 0


def test_names_speeches_and_modifiers_full_of_markup_stay_text(party):
    served = party.serve(new_table(replace(load_scenario(SHORT_DUEL), turn_limit=1)))
    table = served.table
    captain, helm, host = served.phone(CAPTAIN, "0.0"), served.phone(HELM, "0.2"), served.host_phone()
    shows(captain, "lobby", CAPTAIN, HELM)
    shows(host, "host", CAPTAIN, HELM)
    host.menu("Change seats")
    shows(host, "join", CAPTAIN, HELM)
    host.join(MASTER, "master")
    table.act(m.SetOptions(dice="pools"))
    served.start()

    host.tap("Add a modifier to Lancer")
    host.page.get_by_role("textbox", name="Name").fill(MODIFIER)
    host.page.keyboard.press("Enter")
    shows(host, "master", MASTER, CAPTAIN, f"{MODIFIER} +1")

    captain.plot(1, "Speech", HELM)
    captain.tap("Edit the Speech")
    captain.page.get_by_role("textbox").fill(SPEECH)
    captain.tap("Done")
    shows(captain, "plot", HELM, SPEECH, MODIFIER)
    captain.tap("Commit")
    shows(helm, "station", HELM)
    until(lambda: not table.host.awaited())
    served.run_on()

    expect(helm.page.get_by_role("textbox", name="Speech")).to_have_value(SPEECH)
    helm.tap("Speak", exact=True)
    expect(host.page.get_by_role("checkbox").first).to_be_visible()
    host.tap("Show everything")
    host.tap("Script of Lancer")
    shows(host, "master", HELM, SPEECH)

    answer_all(table, "details", 1)
    shows(helm, "ask", HELM, MODIFIER)
    captain.menu("The battle")
    shows(captain, "watch", CAPTAIN, HELM, MODIFIER, SPEECH)

    while not table.host.over:
        answer_all(table, "order", 1)
    shows(helm, "ending", HELM)


def answer_all(table, kind, answer):
    """The others are left to the game."""
    answers = {question_id(each): answer if each.kind == kind else None for each in table.host.questions}
    table.act(m.Answer(moment=table.moment, answers=answers))
    run_on(table)
