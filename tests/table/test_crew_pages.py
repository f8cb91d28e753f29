"""The crew's pages in Chromium."""

from playwright.sync_api import expect

from tests.table.crews import Bridges, speech

MARKUP = "<img src=x onerror=alert(1)> Hold. <b>Fast & true"


def test_the_right_phone_cracks_and_stays_cracked_until_its_member_is_able(party):
    bridges = Bridges().until_the_saves()
    served = party.serve(bridges.table)
    maya, jonas = served.phone_of(bridges.maya), served.phone_of(bridges.jonas)
    jonas.page.evaluate("document.documentElement.style.setProperty('--linger', '600s')")
    bridges.explode()
    maya.sees("Your console explodes")
    expect(maya.page.locator("#said")).to_contain_text("Your console explodes")
    jonas.sees("out for 3 turns")
    assert jonas.page.locator(".glass, .felt.blast").count() == 0
    maya.menu("How to play")
    maya.page.go_back()
    maya.is_on("station")
    maya.page.reload()
    maya.sees("You are back on turn 5.")
    assert (maya.page.locator(".glass").count(), maya.page.locator(".felt").count()) == (1, 0)
    bridges.change("out", 0, member=2)
    expect(maya.page.locator("#said")).to_contain_text("Helm is back online")
    assert maya.page.locator(".glass").count() == 0
    bridges.answer(bridges.omar, 0).answer(bridges.maya, 0)
    jonas.sees("Your turn to roll")
    expect(jonas.page.locator(".throw:not(.brief)")).to_contain_text("9 successes")
    jonas.tap("Next: roll")
    jonas.is_on("ask")


def test_a_speech_outlasts_a_reload_stays_text_and_is_rolled_with_real_dice(party):
    bridges = Bridges()
    bridges.sam.send("sit", name="Sam", seats=[])
    maya = party.serve(bridges.plot([speech()]).table).phone_of(bridges.maya)
    maya.page.get_by_role("textbox").fill(MARKUP)
    maya.page.reload()
    maya.tap("Speak")
    maya.page.get_by_role("checkbox", name="<b>Fast & true").tap()
    maya.tap("1 detail · 1 die")
    maya.tap("I rolled real dice")
    maya.tap("9")
    maya.tap("Send 9 successes")
    maya.sees("9 successes from 1 die is a rare roll")
    maya.tap("1", exact=True)
    maya.tap("Send 1 success")
    maya.sees("Your dice are cast")
    assert list(bridges.table.host.coming.answers.values()) == [MARKUP, 1, 1]
