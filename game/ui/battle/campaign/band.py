"""The band along the foot of a run's battle: the officers, whoever is speaking, and the rival."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.campaign.habits import habit_of
from game.campaign.run import Officer
from game.campaign.service import OWN
from game.rules.crew import ABLE
from game.text import counted, listed
from game.ui.art.models import colours_of
from game.ui.battle.campaign import rival_panel
from game.ui.battle.campaign.company import Company
from game.ui.battle.session import Session
from game.ui.common import explain
from game.ui.common.badges import badge, glyph
from game.ui.common.portrait import Face, draw_portrait, prepare
from game.ui.kit.controls import Callback, Frame, Tip
from game.ui.kit.input import InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, PANEL, PLAYER, SPACE, TEXT, Colour, mix
from game.ui.kit.widgets import button, keycap_width
from game.ui.stage.crew_state import NOBODY
from game.ui.stage.playback import Playback

WARNING_WIDTH = 300
LANDING_HEIGHT, HEIGHT, TALL_HEIGHT, TALL_WINDOW = 62, 76, 92, 880
NARROWEST_FACE, LEAST_VOICE = 42, 400
NAME_ROW, WARNING_ROW, SKULL, OPACITY = 16, 21, 9, 215
NO_RETREAT = "The pursuit is here: if the flagship withdraws, breaks or fails, the run ends."
LONGEST_NAMES = 32
"""Characters."""
ORDERS_FORETOLD = 4
VOICE_TYPE = Type.HEADING, Type.LEAD, Type.LARGE, Type.CONTROL, Type.BODY, Type.SMALL, Type.LABEL


class Offer(NamedTuple):
    words: str
    hotkey: InputAction
    press: Callback


class Voice(NamedTuple):
    """What the middle of the band says. It has a speaker's face, or else an icon."""

    title: str = ""
    words: str = ""
    colour: Colour = MUTED
    face: Face | None = None
    icon: str = ""
    offer: Offer | None = None


def spoken(company: Company, playback: Playback) -> Voice:
    """The latest remark, by an officer or a rival."""
    run, timeline, time = company.run, playback.timeline, playback.time
    if not (remark := company.remark(timeline, time)):
        return Voice()
    face = company.face(timeline, time, remark.officer, remark.rival)
    if remark.officer is None:
        return Voice(run.book.rivals[remark.rival].name, remark.words, colours_of(playback.scenario.sides)[1], face)
    officer = run.roster[remark.officer]
    return Voice(f"{officer.name} · {officer.post}", remark.words, PLAYER, face)


def _warning_height(company: Company) -> float:
    """It has a row of its own only where a rival has the right-hand end."""
    return WARNING_ROW * bool(company.rivals and _warning(company))


def height_in(window: Box, company: Company) -> float:
    short = LANDING_HEIGHT if company.fight.kind == "landing" else HEIGHT
    return (TALL_HEIGHT if window.height >= TALL_WINDOW else short) + _warning_height(company)


def draw_band(ui: Frame, company: Company, session: Session, voice: Voice, above: float = 0) -> None:
    """It lies `above` so much of the window's foot. At a table, each officer bears their player's name."""
    band = ui.whole.placed(height=height_in(ui.whole, company), down="bottom").moved(down=-above)
    playback, sitters = session.playback, session.sitters.get(OWN, NOBODY)
    timeline, time, plotting = playback.timeline, playback.time, session.plotting
    faces = [company.face(timeline, time, each.id) for each in company.crew]
    rival = _rival_shown(company, session)
    their_face = company.face(timeline, time, rival=rival) if rival else None
    aimed = plotting and rival and plotting.draft.target == company.rivals[rival]
    answers = plotting.draft.cards if plotting and aimed else None
    squadron = timeline.squadron(company.rivals[rival], time) if rival else None
    unit = timeline.unit(OWN, time)

    def draw() -> None:
        ui.fill(band, PANEL)
        ui.cover(band)
        warning, row = band.rows(_warning_height(company), FILL, gap=0)
        if warning.height:
            _draw_warning(ui, warning, _warning(company))
        ui.fill(band.placed(height=1, down="top"), EDGE)
        row = row.inset(Space.MARGIN, Space.TIGHT + Space.HAIR)
        theirs = rival_panel.width_for(ui, company.run.book.rivals[rival], row.height) if rival else 0
        if aside := _warning(company) * (not company.rivals):
            theirs = WARNING_WIDTH + Height.PRIMARY_BUTTON * company.cornered
        spare = (row.width - theirs - LEAST_VOICE) / len(faces) - Space.TIGHT
        width = len(faces) * (min(row.height, max(NARROWEST_FACE, spare)) + Space.TIGHT) - Space.TIGHT
        crew, middle, right = row.columns(width, FILL, theirs)
        for place, cell in enumerate(crew.equal_columns(len(faces), Space.TIGHT)):
            officer = company.crew[place]
            _draw_officer(ui, cell, officer, faces[place], unit.out[place], officer in company.at_risk)
            if place in sitters:
                plate = cell.placed(height=NAME_ROW, down="top")
                ui.box(plate, PLAYER, radius=1)
                ui.label(sitters[place].name, plate.moved(down=-1), Type.LABEL, SPACE, "strong", "centre")
            ui.zone(f"officer {place}", cell, tip=partial(_explain, company, session, place))
        _draw_voice(ui, middle, voice)
        if aside:
            _draw_warning(ui, right, aside)
        if their_face and squadron:
            habit = habit_of(company.run, rival, squadron, ORDERS_FORETOLD)
            rival_panel.draw_rival(ui, right, company.run.book.rivals[rival], their_face, habit, answers)
        prepare(ui, row.height, *(each._replace(state=state) for state in ("shaken", "out") for each in faces))

    ui.keep("band", band, (faces, unit.out, their_face, squadron, answers, voice, sitters), draw)


def draw_replay_band(ui: Frame, crew: Sequence[Officer], faces: list[Face], out: Sequence[int], voice: Voice) -> None:
    band = ui.whole.placed(height=LANDING_HEIGHT, down="bottom")

    def draw() -> None:
        ui.fill(band, PANEL)
        ui.cover(band)
        row = band.inset(Space.MARGIN, Space.TIGHT + Space.HAIR)
        *cells, middle = row.columns(*[row.height] * len(crew), FILL, gap=Space.TIGHT)
        for cell, officer, face, turns in zip(cells, crew, faces, out, strict=False):
            _draw_officer(ui, cell, officer, face, turns, False)
        _draw_voice(ui, middle, voice)

    ui.keep("band", band, (faces, out, voice), draw)


def _rival_shown(company: Company, session: Session) -> str:
    """Of those on the map, the one who is the target, or else the first."""
    playback, target = session.playback, session.plotting.draft.target if session.plotting else None
    here = [key for key, number in company.rivals.items() if playback.timeline.ships_left(number, playback.time)]
    return max(here, key=lambda key: company.rivals[key] == target, default="")


def _warning(company: Company) -> str:
    names = [each.name for each in company.at_risk]
    warnings = [NO_RETREAT] * company.cornered
    if names:
        who = listed(names) if len(listed(names)) < LONGEST_NAMES else counted(len(names), "officer")
        warnings.append(f"{who} {'are' if names[1:] else 'is'} scarred, and may die if knocked out.")
    return " ".join(warnings)


def _draw_warning(ui: Frame, box: Box, warning: str) -> None:
    ui.fill(box, mix(PANEL, CASUALTY, 0.16))
    mark, words = box.inset(Space.GUTTER, 0).columns(2 * SKULL, FILL, gap=Space.GAP)
    glyph(ui, mark.centre, "skull", CASUALTY, SKULL - 2)
    size = Type.SMALL if ui.prose_height(warning, words.width, Type.SMALL, "strong") <= words.height else Type.LABEL
    words = words.placed(height=ui.prose_height(warning, words.width, size, "strong")).moved(down=-1)
    ui.prose(warning, words, size, mix(CASUALTY, TEXT, 0.4), "strong")


def _explain(company: Company, session: Session, place: int) -> Tip:
    timeline = session.playback.timeline
    tip = explain.member(timeline.roster.stats(OWN), timeline.unit(OWN, session.playback.time), place)
    risk = "Already scarred: a knockout in this battle may kill." * (company.crew[place] in company.at_risk)
    return Tip(tip.title, tip.rows, f"{risk} {tip.note}".strip())


def _draw_officer(ui: Frame, box: Box, officer: Officer, face: Face, out: int, at_risk: bool) -> None:
    draw_portrait(ui, box, face)
    plate = box.placed(height=NAME_ROW, down="bottom")
    ui.box(plate, SPACE if out == ABLE else CASUALTY, radius=1, alpha=OPACITY)
    words, ink = (officer.name, TEXT) if out == ABLE else (f"out {out}", SPACE)
    ui.label(words, plate.moved(down=-1), Type.LABEL, ink, "strong", "centre")
    if at_risk:
        corner = box.right - SKULL, box.y + SKULL
        ui.circle(corner, SKULL, CASUALTY)
        glyph(ui, corner, "skull", SPACE, SKULL - 3)


def _draw_voice(ui: Frame, box: Box, voice: Voice) -> None:
    if voice.face and not voice.offer:
        words = max(ui.text_width(each, VOICE_TYPE[0]) for each in (voice.words, voice.title))
        box = box.placed(box.height + words + Space.LOOSE, across="left")
    if voice.words:
        ui.panel(box, mix(PANEL, voice.colour, 0.1), mix(PANEL, voice.colour, 0.55), Space.GAP)
    if voice.face:
        portrait, box = box.columns(box.height, FILL, gap=0)
        draw_portrait(ui, portrait, voice.face, voice.colour)
    elif voice.icon and box.width > LEAST_VOICE + 2 * box.height:
        mark, box = box.trimmed(left=Space.GAP).columns(Height.LARGE_BUTTON, FILL, gap=0)
        badge(ui, mark.centre, voice.icon, voice.colour, Height.LINE)
    box = box.inset(Space.GUTTER, Space.HAIR)
    if offer := voice.offer:
        width = ui.text_width(offer.words, Type.BODY, "strong") + keycap_width(ui, offer.hotkey) + Space.LOOSE
        box, cell = box.columns(FILL, width, gap=Space.GAP)
        button(
            ui,
            offer.words.lower(),
            cell.placed(height=Height.SMALL_BUTTON),
            offer.words,
            offer.press,
            hotkey=offer.hotkey,
        )
    _draw_words(ui, box, voice)


def _draw_words(ui: Frame, box: Box, voice: Voice) -> None:
    """As large as will fit, under their title if there is room for that too."""

    def height(size: float) -> float:
        return ui.prose_height(voice.words, box.width, size)

    titled = bool(voice.title) and height(Type.BODY) + NAME_ROW <= box.height
    size = next((each for each in VOICE_TYPE if height(each) + NAME_ROW * titled <= box.height), Type.LABEL)
    title, words = box.placed(height=height(size) + NAME_ROW * titled).rows(NAME_ROW * titled, FILL, gap=0)
    if titled:
        ui.label(voice.title.upper(), title, Type.LABEL, voice.colour, "heading")
    ui.prose(voice.words, words, size)
