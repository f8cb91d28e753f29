"""The hulls' pictures: four factions, their liveries, and what a design's fit does to them."""

import colorsys
from dataclasses import replace
from itertools import combinations, cycle, product
from random import Random

import numpy as np
import pygame
import pytest

from game.content.rulesets import stock_ruleset
from game.content.ships import ships_for
from game.motion.handling import RADIUS
from game.rules.design import Design
from game.rules.looks import DEFENCES, DESIGN_LOOKS, FACTIONS, SIZES, WEAPONS
from game.ui.art.assembly import prepare
from game.ui.art.fit import BEAMS, TOP_GRADE, WINGS, Fit
from game.ui.art.hulls import FITTED, half_width, hull_sprite, seen_from_afar, small_ship_sprite
from game.ui.art.masters import FOLDER, Master, _loaded, every_master, extent
from game.ui.art.models import COLOURS, Model, model_of, plan_of
from game.ui.art.paints import TONES
from game.ui.art.plates import both_sides
from game.ui.art.relief import relief_of
from game.ui.kit.pixels import packed

RULES = stock_ruleset("tactical")
STOCK = [design for design in ships_for(RULES).values() if design.size]
LENGTH, FRAME = 128, 176


def pixels(model, heading=0):
    """Its colours over black, and its outline."""
    sprite, frame = hull_sprite(model, LENGTH, heading), pygame.Surface((FRAME, FRAME), pygame.SRCALPHA)
    frame.blit(sprite, sprite.get_rect(center=frame.get_rect().center))
    solid = pygame.surfarray.array_alpha(frame) > 127
    return pygame.surfarray.array3d(frame).astype(np.int16) * solid[..., None], solid


def pictured(design, faction="concord"):
    return pixels(model_of(RULES, design, faction, COLOURS[faction]))


def repainted(one, other):
    """The share of the two pictures in which some channel differs by a fifth of its range."""
    red, green, blue = np.moveaxis(abs(one[0] - other[0]) > 51, 2, 0)
    return (red | green | blue).sum() / (one[1] | other[1]).sum()


def reshaped(one, other):
    return (one[1] ^ other[1]).sum() / (one[1] | other[1]).sum()


def share_unlike_any_other(designs, faction):
    pictures = [pictured(design, faction) for design in designs]
    alike = {
        place
        for pair in combinations(range(len(designs)), 2)
        for one, other in [[pictures[each] for each in pair]]
        if reshaped(one, other) < 0.05 or repainted(one, other) < 0.25
        for place in pair
    }
    return 1 - len(alike) / len(designs)


def random_designs(count, seed=1):
    rng, designs = Random(seed), []
    for number in range(count):
        size = rng.choice(SIZES)
        kinds = [*rng.sample(WEAPONS, rng.choice((1, 1, 2, 3))), *rng.sample(DEFENCES, rng.randint(1, 3))]
        weights = {kind: rng.uniform(1, 3) for kind in kinds}
        ratings = {kind: int(RULES.hulls[size].space * weights[kind] / sum(weights.values())) for kind in kinds}
        weapons, defences = ({kind: ratings[kind] for kind in kinds if kind in group} for group in (WEAPONS, DEFENCES))
        designs.append(Design(f"Design {number}", size, weapons, defences))
    return designs


@pytest.mark.parametrize("master", [Master("guild", "tiny"), Master("choir", "missile"), Master("concord", "wing_1")])
def test_the_baked_art_is_what_the_code_draws(master):
    light = master.lights[-1]
    baked, drawn = pygame.image.load(master.path(light)), relief_of(master).lit(light)
    assert (pygame.surfarray.array2d(baked) != pygame.surfarray.array2d(drawn)).mean() < 0.002


def test_every_plan_is_baked_at_its_size_and_nothing_else_is():
    wanted = {
        master.path(light): extent(master.plan, master.length).size
        for master in every_master()
        for light in master.lights
    }
    headers = {path: path.read_bytes()[16:24] for path in FOLDER.iterdir()}
    assert {path: (int.from_bytes(each[:4]), int.from_bytes(each[4:])) for path, each in headers.items()} == wanted


def test_the_outline_alone_tells_faction_and_size():
    models = [Model(faction, size, COLOURS[faction]) for faction, size in product(FACTIONS, SIZES)]
    models += [Model("concord", look, COLOURS["concord"]) for look in DESIGN_LOOKS]
    assert min(reshaped(*pair) for pair in combinations(map(pixels, models), 2)) > 0.2


@pytest.mark.parametrize("faction", FACTIONS)
def test_only_the_guild_is_lopsided_and_turning_it_does_not_mirror_it(faction):
    model = Model(faction, "medium", COLOURS[faction])
    (_, east), (_, west) = pixels(model), pixels(model, 180)
    assert reshaped((None, east), (None, west[::-1, ::-1])) < 0.2
    assert (reshaped((None, east), (None, east[:, ::-1])) > 0.3) == (faction == "guild")
    assert len(both_sides(plan_of(model).engines)) == {"concord": 4, "reavers": 2, "choir": 1, "guild": 2}[faction]


@pytest.mark.parametrize("faction", FACTIONS)
def test_any_hull_is_nearer_in_hue_to_its_side_than_to_any_other(faction):
    def apart(one, other):
        turn = abs(colorsys.rgb_to_hsv(*one)[0] - colorsys.rgb_to_hsv(*other)[0])
        return min(turn, 1 - turn)

    for (shape, tone), colour in product(zip((*SIZES[1:], "freighter"), cycle(TONES)), COLOURS.values()):
        rgb, solid = pixels(Model(faction, shape, colour, Fit(tone=tone)))
        mean = rgb[solid].mean(0)
        assert min(COLOURS.values(), key=lambda each: apart(each, mean)) == colour, (shape, tone, colour)


@pytest.mark.parametrize("faction", FACTIONS)
def test_the_heaviest_fit_barely_passes_its_circle_and_keeps_to_its_stated_width(faction):
    defences = (("armour", TOP_GRADE), ("shields", TOP_GRADE))
    for size, (weapon, wing) in product(SIZES, zip(WEAPONS, WINGS[1:], strict=True)):
        model = Model(faction, size, COLOURS[faction], Fit(((weapon, TOP_GRADE),), defences, wing, max(BEAMS)))
        x, y = (abs(axis - FRAME / 2) / LENGTH for axis in np.nonzero(pixels(model)[1]))
        assert np.hypot(x, y).max() <= RADIUS * 1.08, (size, weapon)
        assert y.max() <= half_width(model) + 0.01


@pytest.mark.parametrize("faction", FACTIONS)
def test_every_stock_design_looks_unlike_every_other(faction):
    assert share_unlike_any_other(STOCK, faction) == 1


def test_most_designs_look_unlike_every_other():
    assert share_unlike_any_other(random_designs(30), "concord") >= 0.9


@pytest.mark.parametrize(("faction", "size"), list(product(FACTIONS, SIZES)))
def test_a_refit_shows_in_the_outline(faction, size):
    third = RULES.hulls[size].space // 3
    design = Design("Refit", size, {"beam": third})
    refits = [replace(design, weapons={weapon: third}) for weapon in WEAPONS]
    refits += [replace(design, weapons={"beam": third * 2}), replace(design, weapons={"beam": third, "missile": third})]
    refits += [replace(design, defences={defence: third}) for defence in ("shields", "armour")]
    assert min(reshaped(*pair) for pair in combinations([pictured(each, faction) for each in refits], 2)) > 0.01
    studded = replace(design, defences={"point_defence": third})
    assert repainted(pictured(design, faction), pictured(studded, faction)) > 0.005


def test_a_name_gives_the_same_style_however_it_is_capitalised():
    fits = [model_of(RULES, Design(name, "small"), "guild", COLOURS["guild"]).fit for name in ("Zoë", "ZOË", "Zoe")]
    assert fits[0] == fits[1] != fits[2]


def test_distant_ships_of_one_hull_share_their_sprites():
    one, other = [model_of(RULES, each, "choir", COLOURS["choir"]) for each in STOCK if each.size == "small"][:2]

    def sprite_of(model, length):
        return small_ship_sprite(seen_from_afar(model, length), length, 0, False)

    assert sprite_of(one, FITTED - 1) is sprite_of(other, FITTED - 1)
    assert sprite_of(one, FITTED) is not sprite_of(other, FITTED)


def test_a_prepared_model_opens_no_file_at_any_heading(monkeypatch):
    model = model_of(RULES, replace(STOCK[0], name="Prepared"), "guild", COLOURS["choir"])
    _loaded.cache_clear()
    prepare([model])
    monkeypatch.delattr(pygame.image, "load")
    assert all(hull_sprite(each, 70, heading).width for each in (model, model.plain) for heading in range(0, 360, 45))


def test_a_packed_hull_looks_as_it_did():
    hull = hull_sprite(model_of(RULES, STOCK[0], "concord", COLOURS["concord"]), 120, 30)
    pictures = []
    for image in (hull, packed(hull)):
        sky = pygame.Surface((300, 300))
        sky.fill((40, 20, 60))
        sky.blit(image, (150 - image.width // 2, 150 - image.height // 2))
        pictures.append(pygame.surfarray.array3d(sky).astype(int))
    assert 0 < abs(pictures[0] - pictures[1]).max() < 20
