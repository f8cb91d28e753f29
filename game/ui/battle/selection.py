"""Which squadron and ship a person has picked out of a fleet, and what picking one means while they plot."""

import pygame

from game.ui.battle.session import Session


class Selection:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.unit: int | None = None
        self._squadron: int | None = None

    @property
    def squadron(self) -> int | None:
        """While plotting it is the squadron whose script is on the desk."""
        plotting = self.session.plotting
        return plotting.squadron if plotting else self._squadron

    @property
    def own_squadron(self) -> int | None:
        session, squadrons, chosen = self.session, self.session.playback.timeline.after.squadrons, self.squadron
        if session.hot_seat and not session.plotting and chosen not in session.delegated:
            return None  # both players are watching, and either might give the other's away
        if chosen is None or chosen in session.host.board.arena.routes:
            return None
        return chosen if squadrons[chosen].side in session.host.people and squadrons[chosen].units else None

    def choose_squadron(self, squadron: int) -> None:
        """While plotting, an enemy becomes the target, and Ctrl marks a friend for a copy."""
        plotting = self.session.plotting
        if plotting is None:
            self._squadron, self.unit = None if squadron == self._squadron else squadron, None
            return
        state, name = plotting.board.squadrons[squadron], plotting.board.stats[squadron].name
        if state.awaited:
            plotting.say(f"{name} is yet to arrive.")
        elif not state.units:
            plotting.say(f"{name} has withdrawn." if state.withdrawn else f"{name} is gone.")
        elif state.side != plotting.side:
            plotting.edit(lambda draft: draft.aimed_at(squadron))
        elif squadron in plotting.drafts and pygame.key.get_mods() & (
            pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_SHIFT
        ):
            plotting.toggle_mark(squadron)
        elif squadron in plotting.drafts:
            plotting.select(squadron)
        elif squadron in plotting.board.arena.routes:
            plotting.say(f"{name} follows its route, and takes no orders.")
        elif squadron in self.session.delegated:
            self.session.toggle_delegation(squadron)
            plotting.say(f"{name} is yours to command again.", refused=False)
        else:
            plotting.say(f"{name} is still playing its script, which is binding: {state.orders_left} to go.")

    def choose_unit(self, unit: int | None) -> None:
        """While plotting, the first click on a squadron selects or targets it, and the next opens the ship."""
        plotting = self.session.plotting
        squadron = None if unit is None else self.session.playback.timeline.roster.squadron_of[unit]
        if plotting is None or squadron is None:
            self._squadron, self.unit = squadron, unit
            return
        playing = squadron not in plotting.drafts and plotting.board.squadrons[squadron].side == plotting.side
        if playing or squadron in (plotting.squadron, plotting.draft.target):
            self.unit = unit
        else:
            self.choose_squadron(squadron)

    def forget_unit(self) -> None:
        self.unit = None

    def next_squadron(self, step: int) -> None:
        plotting, session = self.session.plotting, self.session
        among = (
            list(plotting.drafts)
            if plotting
            else [
                each
                for side in session.listing
                for each in side
                if session.playback.timeline.after.squadrons[each].units
            ]
        )
        if among:
            chosen = among[(among.index(self.squadron) + step) % len(among) if self.squadron in among else 0]
            self._squadron, self.unit = chosen, None
            if plotting:
                plotting.select(chosen)

    def next_unit(self, step: int) -> None:
        if self.squadron is None:
            self.next_squadron(1)
        units = [
            unit.id
            for unit in self.session.playback.timeline.ships_left(self.squadron or 0, self.session.playback.time)
        ]
        if units:
            self.unit = units[(units.index(self.unit) + step) % len(units) if self.unit in units else 0]

    def delegate(self) -> None:
        if (squadron := self.own_squadron) is not None:
            self.session.toggle_delegation(squadron)
            self._squadron = None if self.session.plotting else squadron
