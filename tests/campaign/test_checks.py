import json
import re
import shutil
from functools import reduce

import pytest
import yaml

from game import limits
from game.campaign.folders import campaigns, stock_campaigns
from game.campaign.loading import load_campaign, read_campaign
from game.content.faults import ContentError, dotted
from game.paths import DATA
from game.storage.folders import home
from tests.campaign.ground import FOLDER, proving

GONE = object()
PLAIN = {"label": "Go", "outcome": {"text": "Gone."}}
WRECK, THANKS = "events.wreck.choices", "events.thanks"


def faults_in(folder):
    with pytest.raises(ContentError) as raised:
        read_campaign(folder)
    return raised.value.faults


def changed(folder, changes):
    """The proving ground, with a value at each dotted path."""
    book = json.loads(json.dumps(proving().source))
    for path, value in changes.items():
        *above, last = (int(each) if each.isdigit() else each for each in path.split("."))
        holder = reduce(lambda part, key: part[key], above, book)
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value
    (folder / "campaign.yaml").write_text(json.dumps(book, indent=1))
    return folder


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        ("boss.0.rival", "quen", "did you mean queen"),
        ("boss.0.rival", "oru", "also a rival of near"),
        ("sectors.near.battles.0", "hook", "only a rival can use it"),
        ("sectors.near.pursuit", "nothing", "none of this campaign's battles"),
        ("sectors.near.landings", GONE, "the routes have a landing"),
        ("sectors.near.rivals", GONE, "the routes have a rival"),
        ("sectors.near.routes.rich", ["even"] * 5, "must list 4 places"),
        ("sectors.far.routes.detours", ["dock", "dock"], "8 jumps"),
        ("numbers.promotions.1", 60, "more than 60"),
        ("deeds.far_out.needs.sector", 3, "at most 2"),
        ("deeds.far_out.flag", "savd", "did you mean saved"),
        ("flagships.lancer.deed", "far_out", "every flagship is locked"),
        ("flagships.lancer.officers.2.post", "tactical", "another officer is the tactical"),
        (
            "flagships.prize.officers",
            [{"name": "A", "post": each, "face": 1} for each in ("helm", "sensors")],
            "no cap",
        ),
        ("flagships.lancer.escorts.0", "kestral", "did you mean kestrel"),
        ("escorts.kestrel.ship", "junk", "none of this campaign's ships"),
        ("ships.stinger.size", "tiny hull", "cannot be"),
        ("modules.any", {"name": "Any", "price": 1}, "drawn by lot"),
        ("modules.lens.together.module", "lens", "this module itself"),
        ("modules.director.modifiers.0.when.band", "near", "close"),
        ("battles.picket.zones.0.kind", "mon", "did you mean moon"),
        ("battles.picket.at", [300, 900], "inside the moon"),
        ("battles.picket.at", [0, -99_999], "no room to form up"),
        ("battles.picket.enemies.0.at", [10, 0], "too near"),
        ("battles.picket.enemies.0.ship", GONE, "is missing"),
        ("battles.picket.enemies.0.arrives", 17, "the turn limit"),
        ("battles.convoy.enemies.1.name", "raiders", "is taken"),
        ("battles.convoy.objectives.0.protect", "Convy", "did you mean Convoy"),
        ("battles.convoy.objectives.0.protect", "Raiders", "no squadron of Concord"),
        ("battles.convoy.objectives.0.at_least", 3, "from 1 to 2"),
        ("battles.convoy.enemies", [{"name": "A", "ship": "talon", "share": 90, "at": [3000, 0]}], "add up to 90%"),
        ("battles.hook.enemies.0.ship", "talon", "their own ship"),
        ("rivals.oru.battle", "picket", "no group for a rival"),
        ("rivals.oru.orders.1", "speech", "needs words"),
        ("rivals.oru.says.greeting", "Your {weapon}.", "names nothing here"),
        ("opening", "{captain} sets out.", "names nothing here"),
        ("modules.idol.text", "On {ship}.", "nothing is filled in here"),
        ("events.wreck.text", "word " * 80, "80 words"),
        ("events.wreck.text", "{hlem} sees it.", "did you mean helm"),
        ("events.wreck.text", "{helm sees it.", "no partner"),
        ("events.wreck.text", "{ship.their}", "has no pronoun"),
        ("events.wreck.text", "{helm.her}", "is no pronoun"),
        ("events.wreck.text", "{holder}", "only where a trait or a scar is needed"),
        (f"{WRECK}.0.gamble.by", "holder", "only where a trait or a scar is needed"),
        (f"{WRECK}.0", {"label": "Try", "success": {"text": "Yes."}}, "it has success"),
        (f"{WRECK}.3.outcome.wound", "yes", "befalls nobody"),
        (f"{WRECK}.3.outcome.recruit", "nor", "did you mean noor"),
        (f"{WRECK}.3", {"label": "Give", "outcome": {"text": "Gone.", "lose_module": "idol"}}, "sure to cost the idol"),
        (f"{THANKS}.choices", [PLAIN | {"needs": {"salvage": 5}}, PLAIN | {"needs": {"module": "idol"}}], "be closed"),
        (f"{THANKS}.choices.1.outcome.battle", "hook", "only a rival can use it"),
        (f"{THANKS}.needs.flag", "savd", "did you mean saved"),
        (f"{THANKS}.needs", {"flag": "saved", "no_flag": "saved"}, "and its absence"),
        (f"{THANKS}.choices.0.needs", {"no_flag": "saved"}, "and its absence"),
    ],
)
def test_a_fault_is_placed_at_its_field_and_explained(tmp_path, path, value, says):
    faults = faults_in(changed(tmp_path, {path: value}))
    field = re.sub(r"\.(\d+)", r"[\1]", path)
    assert any(dotted(each.field).startswith(field) and says in each.problem for each in faults), faults
    assert all(each.line and each.file.endswith("campaign.yaml") for each in faults)


@pytest.mark.parametrize(
    ("changes", "field", "says"),
    [
        ({"ships.stinger.weapons.missile": 400}, "ships.stinger.size", "over its space"),
        ({"sectors.far.routes.between": ["dock"] * 4}, "sectors.far.routes", "17 places"),
        ({f"{WRECK}.0.success.salvage": -9, f"{WRECK}.0.failure.salvage": -20}, f"{WRECK}[0].gamble", "costs 9"),
        ({"events.wreck.sectors": ["far"], f"{THANKS}.sectors": ["near"]}, f"{THANKS}.needs.flag", "first set in far"),
        (
            {f"{THANKS}.needs.flag": "own", f"{THANKS}.choices.0.outcome.flag": "own"},
            f"{THANKS}.needs.flag",
            "never come before it",
        ),
        (
            {"events.wreck.needs": {"flagship": "prize"}, f"{THANKS}.needs.flagship": "lancer"},
            f"{THANKS}.needs.flag",
            "never come before it",
        ),
        ({f"{THANKS}.text": "{captain} {helm} {sensors} {surgeon} {oldest} {newest} {anyone}"}, THANKS, "names 7"),
        (
            {
                "sectors.far.routes.detours": GONE,
                "sectors.far.routes.rich.3": "even",
                f"{THANKS}.sectors": ["far"],
                f"{THANKS}.at": "distress",
            },
            THANKS,
            "have no distress",
        ),
        ({f"events.{key}.sectors": ["near"] for key in ("wreck", "thanks", "wake")}, "sectors.far.routes", "no event"),
        ({"rivals.oru": GONE, "rivals.queen.battle": "picket"}, "battles.hook.enemies", "no rival has"),
        (
            {f"refits.r{n}": {"name": "R", "price": 1, "ratings": {"beam": 500}} for n in range(6)},
            "flagships.lancer.ship",
            "miniaturisation",
        ),
    ],
)
def test_a_fault_between_things_is_found(tmp_path, changes, field, says):
    faults = faults_in(changed(tmp_path, changes))
    assert any(dotted(each.field) == field and says in each.problem for each in faults), faults


@pytest.mark.parametrize(
    "changes",
    [
        {"events.wake.choices": [PLAIN | {"needs": {"flag": "saved"}}, PLAIN | {"needs": {"no_flag": "saved"}}]},
        {f"{THANKS}.needs.salvage": 9, f"{THANKS}.choices": [PLAIN | {"needs": {"salvage": 9}}] * 2},
    ],
)
def test_a_choice_with_needs_may_still_be_always_open(tmp_path, changes):
    assert read_campaign(changed(tmp_path, changes)).book.events


def test_all_faults_come_at_once_and_none_causes_another(tmp_path):
    changes = {"title": GONE, "modules.idol.price": "dear", "traits.old_hand.dice": 1, f"{THANKS}.sectors": ["fr"]}
    faults = faults_in(
        changed(tmp_path, changes | {"flagships.lancer.modules": ["idol"], "battles.hook.at": [3000, 0]})
    )
    assert sorted(dotted(each.field) for each in faults) == [
        "battles.hook.enemies[0].at",
        "events.thanks.sectors[0]",
        "modules.idol.price",
        "title",
        "traits.old_hand.dice",
    ]


@pytest.fixture
def own():
    return shutil.copytree(FOLDER, home() / "campaigns" / "mine")


def test_check_takes_a_folder_a_file_in_it_or_a_name(rangeband, own):
    (own / "more").mkdir()
    (own / "more" / "traits.YML").write_text("version: 1\ntraits: {calm: {name: Calm}}")
    (own / "._junk.yaml").write_bytes(b"\0")
    results = rangeband("check", own, own / "more" / "traits.YML", "Mine", "--json").json
    assert [(each["kind"], "4 traits" in each["outline"][0]) for each in results] == [("campaign", True)] * 3
    assert rangeband("list", "--json").json["campaigns"] == [*stock_campaigns(), "mine"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("\ntraits: {old_hand: {name: Again}}", "more.yaml:2: traits.old_hand: is given already, at"),
        ("event: {}", "more.yaml:1: event: unknown key; did you mean events"),
        ("traits: [", "more.yaml:2: not valid YAML"),
        ("- traits", "more.yaml:1: must be a set of keys"),
        ("version: 2\nrefits: {}", "more.yaml:1: version: cannot be '2'"),
        ("refits: {a: !!python/object/apply:os.getcwd []}", "more.yaml:1: refits.a: must be a set of keys"),
    ],
)
def test_checking_and_loading_give_the_same_message(rangeband, own, text, says):
    (own / "more.yaml").write_text(text)
    checked, played = rangeband("check", own / "more.yaml", own), rangeband("campaign", "mine")
    assert (checked.code, played.code, checked.err.count(says), played.err) == (2, 2, 1, checked.err)


@pytest.mark.parametrize(
    ("files", "text", "says"),
    [
        (limits.CAMPAIGN_FILES, "[", "the limit for a campaign is 200"),
        (3, "[" * 900_000, "over the limit of 2 MB"),
        (1, f"a: &a {'x' * 1000}\nb: [{'*a,' * 5000}]", "counting each use of an alias"),
    ],
    ids=["files", "bytes", "aliases"],
)
def test_too_much_is_refused_at_once(own, files, text, says):
    for number in range(files):
        (own / f"{number}.yaml").write_text(text)
    assert [says in each.problem for each in faults_in(own)] == [True]


def test_a_folder_of_something_else_is_no_campaign(rangeband):
    assert "holds no campaign" in rangeband("check", DATA / "ships").err


def test_a_campaign_of_ones_own_with_a_stock_name_goes_by_its_path(own):
    name = next(iter(stock_campaigns()))
    own = own.rename(own.with_name(name))
    assert (list(campaigns())[-1], load_campaign(str(own)).book.title) == (str(own), "Proving ground")


def test_the_stock_campaigns_are_sound():
    assert all(read_campaign(folder).book.events for folder in stock_campaigns().values())


def test_the_documented_example_plays_and_every_key_is_documented(rangeband, tmp_path):
    page = (DATA.parent / "docs" / "campaign-files.md").read_text(encoding="utf-8")
    (tmp_path / "campaign.yaml").write_text(example := re.search(r"```yaml\n(.*?)```", page, re.S)[1])
    assert rangeband("campaign", "simulate", tmp_path, "-n", 1, "--json").json["runs"][0]["battles"]
    parts = json.loads((DATA / "rangeband.schema.json").read_bytes())["$defs"]
    keys = {key for name, part in parts.items() if not name.endswith("Schema") for key in part["properties"]}
    assert keys | set(yaml.safe_load(example)) <= set(re.findall(r"`(\w+)`", page))
