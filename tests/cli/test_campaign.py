import pytest

from game.campaign.bots import BOTS, played
from game.campaign.setting_out import given, set_out
from game.ui import destinations as to
from tests.campaign.ground import FOLDER, proving

QUICK = "campaign", "simulate", FOLDER, "--bot", "careless", "--difficulty", "admiral"


def test_each_run_depends_on_its_seed_alone(rangeband):
    runs = rangeband(*QUICK, "-n", 3, "--seed", 4, "--jobs", 2, "--json").json["runs"]
    assert [(each["seed"], each["flagship"]) for each in runs] == [(4, "lancer"), (5, "prize"), (6, "lancer")]
    assert rangeband(*QUICK, "-n", 2, "--seed", 5, "--jobs", 1, "--json").json["runs"] == runs[1:]


def test_a_run_is_reported_as_it_was_played(rangeband):
    flags = "-n", 1, "--seed", 3, "--flagship", "Lancer", "--give", "sickbay", "--give", "Old Hand"
    (told,) = rangeband(*QUICK, *flags, "--json").json["runs"]
    first = set_out(proving(), "lancer", "admiral", 3, proving().book.deeds)
    run = played(BOTS["careless"], given(given(first, "sickbay"), "old_hand"))
    assert [told[key] for key in ("won", "sector", "battles", "turns", "deaths", "events", "modules")] == [
        run.stage.ending == "won",
        run.sector + 1,
        len(run.battles),
        sum(each.turns for each in run.battles),
        len(run.dead),
        list(run.seen),
        list(run.modules),
    ]
    lines = [" ".join(line.split()) for line in rangeband(*QUICK, *flags).out.splitlines()]
    assert lines[0] == "Proving ground: 1 run by careless at admiral, given sickbay and old_hand, from seed 3."
    assert {"lancer 1 0 0.0% 0.0%–79.3%", f"{run.region.name} 100.0%"} <= {
        *lines,
        *(" ".join(e.split()[:2]) for e in lines),
    }


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ((*QUICK, "--bot", "stedy"), "did you mean steady"),
        ((*QUICK, "--give", "plate"), "--give cannot be 'plate'"),
        ((*QUICK, "--flagship", "ark"), "lancer or prize"),
        ((*QUICK, "-n", 0), "-n"),
        (("campaign", "--difficulty", "easy"), "cadet, veteran or admiral"),
        (("campaign", "long-erand"), "did you mean long-errand"),
    ],
)
def test_a_mistake_is_named(rangeband, arguments, says):
    ran = rangeband(*arguments)
    assert (ran.code, ran.out, says in ran.err) == (2, "", True)


def test_campaign_opens_set_out(rangeband, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.launch.run_window", lambda where, **_: opened.append(where))
    rangeband("campaign")
    rangeband("campaign", FOLDER, "--seed", 7, "--difficulty", "Admiral")
    assert opened == [to.SetOut("", None, None), to.SetOut(str(FOLDER), 7, "admiral")]
