"""The text, caret and selection of a box that is being typed in."""

import re
import unicodedata

import pygame

from game.text import printable
from game.ui.kit.keyboard import KeyPress


class TextEntry:
    """It opens with everything selected, so that typing replaces it."""

    def __init__(self, text: str, most: int) -> None:
        self.text, self.most = text, most
        self.anchor, self.caret = 0, len(text)
        self.overflowed = False
        self.composing = ""
        """What an input method has so far."""

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def take(self, event: pygame.Event) -> None:
        self.composing = printable(event.text) if event.type == pygame.TEXTEDITING else ""
        if event.type == pygame.TEXTINPUT:
            self.insert(event.text)

    def insert(self, typed: str) -> None:
        start, end = self.selection
        lines = "\n".join(typed.replace("\t", " ").splitlines())
        if typed and not lines:
            lines = "\n"
        plain = "".join(char for char in lines if char == "\n" or unicodedata.category(char)[0] != "C")
        kept = plain[: self.most - len(self.text) + end - start]
        self.text, self.overflowed = self.text[:start] + kept + self.text[end:], kept != plain
        self.move_to(start + len(kept))

    def move_to(self, place: int, selecting: bool = False) -> None:
        self.caret = min(max(place, 0), len(self.text))
        if not selecting:
            self.anchor = self.caret

    def key(self, press: KeyPress) -> None:
        (start, end), forward = self.selection, press.is_key("delete", "right")
        if press.is_key("backspace", "delete"):
            if start == end:
                self.move_to(self._neighbour(forward, press.command), selecting=True)
            self.insert("")
        elif press.is_key("left", "right") and start != end and not press.shift:
            self.move_to(end if forward else start)
        elif press.is_key("left", "right"):
            self.move_to(self._neighbour(forward, press.command), press.shift)
        elif press.is_key("home", "end"):
            self.move_to(len(self.text) if press.is_key("end") else 0, press.shift)
        elif press.command and press.is_key("a"):
            self.anchor, self.caret = 0, len(self.text)
        elif press.command and press.is_key("v"):
            self.insert(pygame.scrap.get_text())
        elif press.command and press.is_key("c", "x") and start != end:
            pygame.scrap.put_text(self.text[start:end])
            if press.is_key("x"):
                self.insert("")

    def _neighbour(self, forward: bool, by_word: bool) -> int:
        text = self.text[self.caret :] if forward else self.text[: self.caret][::-1]
        word = re.match(r"\s*\S*", text)
        return self.caret + (word.end() if word and by_word else 1) * (1 if forward else -1)
