"""The text, caret and selection of a box that is being typed in."""

import re
import unicodedata

import pygame

from game.text import printable

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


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
        lines = "\n".join(typed.replace("\t", " ").splitlines()) or "\n" * bool(typed)
        plain = "".join(char for char in lines if char == "\n" or unicodedata.category(char)[0] != "C")
        kept = plain[: self.most - len(self.text) + end - start]
        self.text, self.overflowed = self.text[:start] + kept + self.text[end:], kept != plain
        self.move_to(start + len(kept))

    def move_to(self, place: int, selecting: bool = False) -> None:
        self.caret = min(max(place, 0), len(self.text))
        if not selecting:
            self.anchor = self.caret

    def key(self, event: pygame.Event) -> None:
        command, shift, (start, end) = event.mod & _COMMAND, bool(event.mod & pygame.KMOD_SHIFT), self.selection
        if event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if start == end:
                self.move_to(self._neighbour(event.key == pygame.K_DELETE, bool(command)), selecting=True)
            self.insert("")
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            forward = event.key == pygame.K_RIGHT
            self.move_to(
                (start, end)[forward] if start != end and not shift else self._neighbour(forward, bool(command)), shift
            )
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.move_to(len(self.text) * (event.key == pygame.K_END), shift)
        elif command and event.key == pygame.K_a:
            self.anchor, self.caret = 0, len(self.text)
        elif command and event.key == pygame.K_v:
            self.insert(pygame.scrap.get_text())
        elif command and event.key in (pygame.K_c, pygame.K_x) and start != end:
            pygame.scrap.put_text(self.text[start:end])
            if event.key == pygame.K_x:
                self.insert("")

    def _neighbour(self, forward: bool, by_word: bool) -> int:
        text = self.text[self.caret :] if forward else self.text[: self.caret][::-1]
        word = re.match(r"\s*\S*", text)
        return self.caret + (word.end() if word and by_word else 1) * (1 if forward else -1)
