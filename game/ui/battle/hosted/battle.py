"""A hosted battle on the big screen, from its first turn to its ending."""

from functools import partial

from game.host.intents import Undo
from game.missions.mission import load_mission
from game.table import messages as m
from game.table.room import HOST, REAL_DICE
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.likeness import show_sides
from game.ui.battle.export.dialog import ExportDialog
from game.ui.battle.hosted.desk import HostDesk
from game.ui.battle.hosted.finale import Finale
from game.ui.battle.hosted.session import HostedSession
from game.ui.battle.hosted.views import BridgesView, TableView
from game.ui.battle.master.part import Master
from game.ui.battle.master.tools import DiceChoice
from game.ui.battle.panels.ending import Ending
from game.ui.battle.panels.log_overlay import LogOverlay
from game.ui.battle.watching import Options
from game.ui.common.help import Help
from game.ui.common.host_button import hosted
from game.ui.common.invitation import draw_join_line
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import BACK, CONFIRM, Actions, InputAction
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Layer
from game.ui.kit.theme import GOLD, SPACE
from game.ui.kit.widgets import link, link_width
from game.ui.preferences import SPEEDS, settings
from game.ui.stage.delay import draw_delay
from game.ui.stage.sound_cues import sound_off

FOOT, LINGERS = Height.SMALL_BUTTON, 2.5
"""The second is the seconds from the last turn to the ending, so that the room can read who won."""
RECORDED = "Recorded: see Recent battles in the menu."
Link = tuple[str, InputAction, Callback]


class HostedBattle(Layer):
    def __init__(self, desk: HostDesk, ways: Options) -> None:
        """`ways` are added to the host's controls."""
        self.desk, self.window, self.venue, self.ways = desk, desk.window, desk.venue, ways
        self.table, self.host = desk.venue.table, desk.venue.table.host
        self.session = HostedSession(self.table, self.venue.speed or settings.speed)
        self.playback = self.session.playback
        crews = self.playback.duel and self.host.scenario.rules.crews
        self.view = (BridgesView if crews else TableView)(self.session, desk)
        self.view.foot = FOOT
        dice = DiceChoice({str(kind): words for kind, words in REAL_DICE.items()}, self._dice, self._choose_dice)
        self.master = Master(self.window, self.session, self.venue.submit, dice)
        self._ending: Finale | None = None
        self._over_for, self._undos = 0.0, self.host.undos
        self._medals_before = tuple(self.window.progress.medals.get(self.host.mission, ()))

    @property
    def ending(self) -> Finale | None:
        return self._ending if self.playback.over and self._over_for >= LINGERS and not self.master.tools else None

    def update(self, seconds: float) -> None:
        playback, timeline, time = self.playback, self.playback.timeline, self.playback.time
        if self.session.sitters is not self.desk.company.sitters:
            self.desk.company.introduce(self.session)
        self.view.update(seconds)
        if playback.timeline is timeline:
            sound_off(self.window.speaker, timeline, time, playback.time, self.desk.company.sides)
        if self._ending and self.host.undos != self._undos:
            self.leave()
        self._undos, self._over_for = self.host.undos, (self._over_for + seconds) * playback.over
        if self.master.tools and not self.desk.company.host_is_master:
            self.master.close_tools()
        if playback.over and not self._ending:
            self._end()

    def _end(self) -> None:
        ending = Ending(self.host.history, self.desk.company.sides, self.playback.seek)
        self._ending = Finale(self.host, self.desk.company, ending, self._medals_before)
        self.venue.end_seen()

    def leave(self) -> None:
        if self._ending:
            self._ending.ending.stop()
        self._ending = None

    def _toggle_pause(self) -> None:
        self.venue.send(m.SetOptions(paused=not self.desk.company.overview.options.paused))

    def _dice(self) -> str:
        return self.desk.company.overview.options.dice

    def _choose_dice(self, kind: str) -> None:
        self.venue.send(m.SetOptions.model_validate({"dice": kind}))

    def _answer_for_anyone(self) -> None:
        self.session.for_anyone = not self.session.for_anyone

    def _rematch(self) -> None:
        self.venue.next_battle(hosted(self.host.scenario, self.host.mission).host)

    def _undo_the_end(self) -> None:
        self.venue.submit(Undo())

    def _open_log(self) -> None:
        self.window.open(LogOverlay(self.playback, self.window.close))

    def _open_help(self) -> None:
        self.window.open(Help(self.host.scenario.rules, self.window.close))

    def _open_export(self) -> None:
        if self.ending:
            self.window.open(ExportDialog(self.session, self.window.close, room=True))
        else:
            self.window.tell("Not yet", "An export would give away the dice. It can be made once the battle is over.")

    def _open_controls(self) -> None:
        more: Options = [("Show the code", self.desk.open_code), ("Log", self._open_log), ("Help", self._open_help)]
        self.desk.open_controls(self.ways, more)

    def _host_mission(self, name: str) -> None:
        self.venue.next_battle(hosted(load_mission(name).scenario, name).host)

    def _ending_options(self, finale: Finale) -> Options:
        """The likeliest first. The rarer ones are with the statistics."""
        following = finale.mission.next_mission if finale.mission and finale.winner == 0 else None
        ways: Options = [("Next mission", partial(self._host_mission, following))] if following else []
        ways.append(("Retry" if finale.mission else "Rematch", self._rematch))
        if finale.statistics:
            return [ways[0], ("Watch again", self._watch_again), ("Log", self._open_log), ("Export", self._open_export)]
        return [
            *ways,
            ("Another battle", partial(self.window.go, to.HostSetup())),
            ("Undo the end", self._undo_the_end),
            ("Close the table", self.desk.ask_leave),
        ]

    def _watch_again(self) -> None:
        self.playback.seek(1)

    def _links(self) -> list[Link]:
        paused = self.desk.company.overview.options.paused
        if self.master.tools:
            return []
        links: list[Link] = [
            ("Host's controls", BACK, self._open_controls),
            ("Play" if paused else "Pause", keys.PAUSE, self._toggle_pause),
            ("QR code", keys.SHOW_CODE, self.desk.open_code),
        ]
        if self.desk.company.host_is_master:
            links.append(("Game master", keys.MASTER, self.master.open_tools))
            if self.playback.held and any(wait.person != HOST for wait in self.desk.company.overview.waits):
                words = "Leave it to them" if self.session.for_anyone else "Answer for them"
                links.append((words, keys.FOR_ANYONE, self._answer_for_anyone))
        return links

    def actions(self) -> Actions:
        links = {key: press for _, key, press in self._links()}
        if self.master.showing:
            return {**links, **self.master.actions()}
        actions: dict[InputAction, Callback] = {
            **links,
            **{key: partial(setattr, self.playback, "speed", x) for key, x in zip(keys.NUMBERS, SPEEDS, strict=False)},
            keys.HOST_CONTROLS: self._open_controls,
            keys.SKIP_TURN: self.playback.skip,
            keys.LOG: self._open_log,
            keys.HELP: self._open_help,
            keys.EXPORT: self._open_export,
        }
        if finale := self.ending:
            actions |= {CONFIRM: self._ending_options(finale)[0][1], keys.STATISTICS: finale.toggle_statistics}
            actions |= dict.fromkeys((CONFIRM, BACK) * finale.statistics, finale.toggle_statistics)
        return actions | self.desk.approval()

    def draw(self, ui: Frame) -> None:
        show_sides(ui, self.host.scenario.sides)
        if finale := self.ending:
            finale.draw(ui, self._ending_options(finale), RECORDED * self.venue.keeper.closed)
            return
        self.master.make_room(self.view)
        self.view.draw(ui)
        self.master.draw(ui, self.view)
        self._draw_foot(ui, ui.whole.placed(height=FOOT, down="bottom"))
        if not self.window.overlay:
            draw_delay(ui, self.session)

    def _draw_foot(self, ui: Frame, strip: Box) -> None:
        """Someone who asks to be the game master takes the place of the address."""
        ui.fill(strip, SPACE)
        row, company = strip.inset(Space.MARGIN, 0), self.desk.company
        left = row.x
        for words, key, press in self._links():
            left += link_width(ui, words, key)
            link(ui, words, key, (left, row.centre_y), press)
            left += Space.WIDE
        if person := company.applicant:
            before = link(ui, "Approve", keys.APPROVE, row.anchor("right"), partial(self.desk.approve, person, True))
            asks = f"{person.name} asks to be the game master"
            ui.label(asks, row.between(left, before - Space.MARGIN), Type.LEAD, GOLD, "strong", "right")
        else:
            draw_join_line(ui, row.between(left, row.right), self.desk.invitation, company.overview.options.locked)
