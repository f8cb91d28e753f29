"""The plotter's page, in a browser."""

from playwright.sync_api import expect

from game.missions.mission import load_mission
from tests.table.scenes.plotting import plotter

LABELS_AMISS = """() => {
  const map = document.querySelector(".map").getBoundingClientRect();
  const boxes = [...document.querySelectorAll(".map-label")].map((each) => [each, each.getBoundingClientRect()]);
  const cross = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
  const outside = (box) => box.left < map.left || box.right > map.right || box.top < map.top || box.bottom > map.bottom;
  const crossed = (box) => boxes.some(([, other]) => other !== box && cross(box, other));
  const amiss = boxes.filter(([, box]) => outside(box) || crossed(box));
  return boxes.length ? amiss.map(([label]) => label.textContent) : ["no labels"];
}"""


def test_a_script_is_plotted_by_touch_and_keys_and_outlasts_a_reload(party):
    phone = plotter(party, load_mission("the-kite").scenario)
    page, host = phone.page, phone.guest.table.host
    phone.tap("Maneuver", exact=True)
    phone.tap("point")
    expect(page.locator(".chart-sheet .map-reach").first).to_be_attached()
    box = page.locator(".chart-sheet .map-halo").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] - 6)
    expect(page.locator(".plot-card").first).to_contain_text("to a point")
    page.keyboard.press("ArrowLeft")
    phone.tap("Done")
    phone.tap("Order 2")
    phone.tap("Speech", exact=True)
    phone.tap("Edit the Speech")
    page.get_by_role("textbox").fill("<b>Hold</b> this line.")
    phone.tap("Done")
    phone.sees("“<b>Hold</b> this line.”")
    assert phone.faults() + page.evaluate(LABELS_AMISS) == []
    page.reload()
    phone.tap("Commit")
    expect(page.locator("body")).not_to_have_attribute("data-page", "plot")
    (x, y), (maneuver, speech, *_) = host.board.squadrons[0].station, host.snapshot().coming.scripts[0].orders
    assert maneuver.to[0] < x
    assert maneuver.to[1] > y
    assert speech.words == "<b>Hold</b> this line."
