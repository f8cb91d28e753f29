"""Plays the window as a person does, by posting input events, and reads what it draws."""

import threading
import time
from unittest.mock import patch

import pygame

from game.content.loading import load_scenario
from game.host.host import Host
from game.ui import destinations as to
from game.ui.art.portraits.easel import easel
from game.ui.battle.commanding import CommandingScreen
from game.ui.common.scenery import finish_scenery
from game.ui.kit import window as kit_window
from game.ui.kit.controls import Frame
from game.ui.kit.painter import Painter
from game.ui.launch import open_window
from game.ui.preferences import settings

MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}
DRAWN_WHILE_WAITING = 4
"""One frame in so many, and the last."""


class Driver:
    def __init__(self, monkeypatch, size=(1280, 720), painted=True):
        self.painted = painted
        self._writes, self._unread, self.patient = [], False, True
        write, shade = Painter.write, Painter.shade

        def listening(painter, image, left, top, words):
            self._writes.append((words, image, left, top))
            write(painter, image, left, top, words)

        def forgetting(painter, strength):
            self._writes.clear()
            shade(painter, strength)

        def with_tip(*arguments):
            self.beneath_tip = len(self._writes)
            draw_tip(*arguments)

        def clipped(surface, *arguments):
            surface.set_clip(None if self.painted else (0, 0, 0, 0))
            return Frame(surface, *arguments)

        monkeypatch.setattr(easel, "patient", True)
        monkeypatch.setattr(kit_window, "Frame", clipped)
        draw_tip, self.beneath_tip = kit_window.draw_focus_and_tip, 0
        monkeypatch.setattr(kit_window, "draw_focus_and_tip", with_tip)
        monkeypatch.setattr(Painter, "write", listening)
        monkeypatch.setattr(Painter, "shade", forgetting)
        self.window = open_window(size=size)
        self.window.listens_on = "127.0.0.1", 0
        self.window.go(to.Menu())
        pygame.event.clear()
        self.frame()

    def with_text_size(self, percent):
        settings.scale = percent
        self.window.apply_settings()
        return self.frame(0)

    def resized(self, size):
        self.window.native.size = size
        return self

    def close(self):
        self.window.quit()
        self.window.native.destroy()

    def battle(self, scenario, seed=3):
        scenario = load_scenario(scenario) if isinstance(scenario, str) else scenario
        self.window.go(to.Battle(Host(scenario, seed)))
        return self.frame().frame()

    @property
    def session(self):
        return self.window.screen.session

    @property
    def host(self):
        return self.session.host

    @property
    def playback(self):
        return self.session.playback

    @property
    def plotting(self):
        return self.session.plotting

    @property
    def orders(self):
        return self.plotting.draft.orders

    @property
    def surface(self):
        assert self.painted, "mark this test `@pytest.mark.painted` to read its pixels"
        return self.window.native.get_surface()

    @property
    def area(self):
        return self.window.native.get_surface().get_rect()

    def _read(self):
        """Panels copied from an earlier frame write no words, so a frame that is read is drawn again, whole."""
        if self._unread and self.window.screens:
            self._writes.clear()
            self.window.controls.kept.clear()
            self.window._draw()
        self._unread = False
        return self._writes

    @property
    def written(self):
        """Each piece of text in the last frame, and where its ink is."""
        return [(words, image.get_bounding_rect(60).move(left, top)) for words, image, left, top in self._read()]

    @property
    def text(self):
        return " ".join(" ".join(words for words, *_ in self._read()).split())

    def frame(self, seconds=1 / 60):
        if self.window.screens and isinstance(self.window.screen, CommandingScreen):
            self.session.playback.patient = self.patient
        self._writes.clear()
        self._unread = bool(self.window.controls.kept)
        self.window.frame(seconds)
        return self

    def wait(self, seconds, step=0.1):
        for left in reversed(range(round(seconds / step))):
            self._pass(step, drawn=left % DRAWN_WHILE_WAITING == 0)
        return self

    def until(self, done, step=0.1, most=3000):
        for passed in range(most):
            if done():
                if passed % DRAWN_WHILE_WAITING and not self.painted:
                    self._read()
                return self
            self._pass(step, drawn=(passed + 1) % DRAWN_WHILE_WAITING == 0)
        raise AssertionError("it never happened")

    def _pass(self, seconds, drawn):
        """A window that is not painted may leave a frame undrawn, unless its words are read."""
        if drawn or self.painted:
            self.frame(seconds)
            return
        with patch.object(self.window, "_draw", lambda: None):
            self.frame(seconds)
        self._unread = True

    def settle(self):
        """Wait for all that is being worked out in the background."""
        for thread in threading.enumerate():
            if thread.name == "unfolding":
                thread.join()
        return self.frame(0)

    def scenery(self):
        """Wait for the painted backdrops, and show them at full strength."""
        if fade := getattr(self.screen, "fade", None):
            fade.finish()
        return self.frame(0) if finish_scenery() or fade else self

    def sees(self, words):
        for _ in range(400):
            if words in self.text:
                return self
            time.sleep(0.02)
            self.frame(0)
        raise AssertionError(f"no {words!r} in {self.text!r}")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def press(self, *chords):
        for chord in chords:
            *held, name = chord.split("+")
            key, mod = pygame.key.key_code(name), sum(MODIFIERS[each] for each in held)
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            self.post(pygame.KEYUP, key=key, mod=mod)
            self.frame(0)
        return self

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        return self.frame(0)

    def spot(self, where):
        """In pixels: the middle of the zone with this key, or a point in layout units."""
        zone = self.window.controls.find(where) if isinstance(where, str) else None
        assert zone or not isinstance(where, str), (
            f"no {where!r} among {[each.key for each in self.window.controls.zones]}"
        )
        return tuple(round(each * self.window.scale) for each in (zone.rect.center if zone else where))

    def hover(self, where):
        self.post(pygame.MOUSEMOTION, pos=self.spot(where))
        return self.frame(0).frame(0)

    def click(self, *places):
        for where in places:
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.post(kind, pos=self.spot(where), button=pygame.BUTTON_LEFT)
            self.post(pygame.MOUSEMOTION, pos=(0, 0))
            self.frame(0).frame(0)
        return self

    def drag(self, start, end):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.spot(start), button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=self.spot(end))
        self.post(pygame.MOUSEBUTTONUP, pos=self.spot(end), button=pygame.BUTTON_LEFT)
        return self.frame(0)

    def wheel(self, where, steps):
        self.hover(where).post(pygame.MOUSEWHEEL, y=steps)
        return self.frame(0)

    def next_decision(self):
        """Skip playback until a person must plot or the battle is over. The skipped frames are not drawn."""
        with patch.object(self.window, "_draw", lambda: None):
            for _ in range(5000):
                if self.plotting or self.session.playback.over or self.session.questions:
                    break
                self.press("n")
        return self.frame(0)

    def text_faults(self):
        """Text that overlaps other text, or runs off the window."""
        faults, written, area = [], self.written, self.area
        for layer in (written[: self.beneath_tip], written[self.beneath_tip :]):
            inked = [(words, ink) for words, ink in layer if ink.width]
            faults += [f"off screen: {words}" for words, ink in inked if not area.contains(ink)]
            boxes = [ink for _, ink in inked]
            for place, (words, ink) in enumerate(inked):
                faults += [f"{words} / {inked[each][0]}" for each in ink.inflate(-2, -2).collidelistall(boxes[:place])]
        return faults

    def layout_faults(self):
        """Faults of text, and controls that lie outside the window or on one another."""
        window = pygame.FRect(0, 0, *(each / self.window.scale for each in self.area.size)).inflate(2, 2)
        controls = [zone for zone in self.window.controls.zones if zone.press]
        faults = [f"control off screen: {zone.key}" for zone in controls if not window.contains(zone.rect)]
        for place, zone in enumerate(controls):
            rect = zone.rect.inflate(-2, -2)
            crossed = [
                each for each in controls[:place] if rect.colliderect(each.rect) and not each.rect.contains(rect)
            ]
            faults += [f"controls cross: {zone.key} / {each.key}" for each in crossed]
        return self.text_faults() + faults

    def write(self, text):
        """Into the box that is open, over what it holds."""
        return self.type(text).press("return")

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        return self.frame(0).frame(0)

    def tab_to(self, key):
        for _ in range(400):
            if self.window.controls.focus == key:
                return self
            self.press("tab")
        raise AssertionError(f"Tab never reaches {key!r}")

    def slide(self, key, share):
        rect = self.window.controls.find(key).rect
        return self.click((rect.left + 10 + (rect.width - 20) * share, rect.centery))

    def waits_for(self, done):
        """For work in the background."""
        for tries in range(6000):
            if done():
                return self.frame(0)
            time.sleep(0.01)
            if tries % 10 == 0:  # a frame takes the interpreter from the work that is awaited
                self.frame(0)
        raise AssertionError("it never happened")

    @property
    def screen(self):
        return self.window.screen
