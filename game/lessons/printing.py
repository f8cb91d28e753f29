"""The frame of a page to print, which needs no other file and can ask for none, and HTML in which text stays text."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from game.paths import ASSETS
from game.text import printable

POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"
_FONTS = ("Title", 600, "title"), ("Text", 400, "text"), ("Text", 600, "text-bold")
_VOID = {"meta", "link", "img", "br", "hr", "col"}


class Html(str):
    """Markup. Any other string is escaped as it goes into an element."""


Content = str | float | Iterable["Content"] | None


def joined(*contents: Content) -> Html:
    """`None` and `False` are left out, so that a part can be written as `wanted and tag(...)`."""
    parts: list[str] = []
    for content in contents:
        if isinstance(content, Html):
            parts.append(content)
        elif isinstance(content, Iterable) and not isinstance(content, str):
            parts.append(joined(*content))
        elif content is not None and content is not False:
            parts.append(escape(printable(str(content))))
    return Html("".join(parts))


def tag(kind: str, /, *contents: Content, **attributes: str | float | None) -> Html:
    """An element of HTML or SVG, as in `tag("p.note.small", words, aria_label=name)`. Floats are rounded."""
    name, *classes = kind.split(".")
    given = {"class": " ".join(filter(None, classes)) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{f"{value:.5g}" if isinstance(value, float) else escape(printable(str(value)))}"'
        for key, value in given.items()
        if value is not None
    )
    return Html(f"<{name}{written}>" + ("" if name in _VOID else f"{joined(*contents)}</{name}>"))


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def masthead(kind: str, title: str, *beneath: Content) -> Html:
    """The top of a first page: the game's name, what kind of page it is, and its title."""
    rings = [tag("circle", cx=12, cy=12, r=radius) for radius in (11, 6.5)]
    mark = tag("svg", rings, tag("path", d="M9 8.5 16.5 12 9 15.5 10.5 12z"), viewBox="0 0 24 24", aria_hidden="true")
    return tag("header.masthead", tag("p", mark, tag("b", "Rangeband"), tag("span", kind)), tag("h1", title), beneath)


def printable_page(title: str, body: Content, *styles: str, footer: str = "") -> str:
    """`styles` name files of `assets/print/`. Each printed page ends with `footer`, or the title, and its number."""
    fonts = (
        f"@font-face {{ font-family: {family}; font-weight: {weight}; "
        f"src: url({data_url('font/woff2', (ASSETS / 'table' / 'fonts' / f'{name}.woff2').read_bytes())}); }}\n"
        for family, weight, name in _FONTS
    )
    sheets = ((ASSETS / "print" / f"{name}.css").read_text("utf-8") for name in ("page", *styles))
    spelled = "".join(char if char.isalnum() else f"\\{ord(char):06x}" for char in printable(footer or title))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("link", rel="icon", href="data:,"),
        tag("title", title),
        tag("style", Html(f'{"".join((*fonts, *sheets))}@page {{ @bottom-left {{ content: "{spelled}"; }} }}')),
    )
    return f"<!doctype html>\n{tag('html', head, tag('body', tag('main', body)), lang='en')}\n"
