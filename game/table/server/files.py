"""The pages' files, and the headers that they go out with."""

import gzip
import hashlib
import posixpath
import re
from functools import lru_cache
from pathlib import Path

from aiohttp import web

CODE_PAGE = "index.html"
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".ogg": "audio/ogg",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
"""The system's own table is not asked: on Windows it can call a module plain text, which no browser will run."""
COMPRESSED = {".html", ".css", ".js", ".json", ".webmanifest", ".txt", ".svg", ".ttf", ".otf"}
A_DAY = 24 * 60 * 60
_LINK = re.compile(r"""(?:\b(?:href|src)=|url\(|@import\s+(?=["']))["']?([\w./-]+)""")


class Files:
    """Only those that were in the folder at the start are ever read, so no path can lead out of it."""

    def __init__(self, folder: Path) -> None:
        paths = (path for path in folder.rglob("*") if path.suffix in TYPES and path.is_file())
        self._paths = {path.relative_to(folder).as_posix(): path for path in paths}
        self.public: set[str] = set()
        """What the code page needs, which is all that is given without the code."""
        self._make_links_public(CODE_PAGE)

    def read(self, name: str) -> bytes | None:
        return self._paths[name].read_bytes() if name in self._paths else None

    def _make_links_public(self, name: str) -> None:
        for link in _LINK.findall((self.read(name) or b"").decode()):
            linked = posixpath.normpath(posixpath.join("/", posixpath.dirname(name), link)).lstrip("/")
            if linked in self._paths and linked not in self.public:
                self.public.add(linked)
                if linked.endswith(".css"):
                    self._make_links_public(linked)


@lru_cache(maxsize=256)
def _zipped(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)


def response(request: web.Request, name: str, body: bytes, status: int = 200, lasting: bool = False) -> web.Response:
    """A font or a `lasting` file is kept for a day, and a page never. Of the rest, a browser asks what is new."""
    suffix = posixpath.splitext(name)[1]
    kind = TYPES.get(suffix, "application/octet-stream")
    headers = {"Content-Type": kind, "Vary": "Accept-Encoding"}
    if suffix != ".html" and status == 200:
        lasting = lasting or kind.startswith("font/")
        headers["Cache-Control"] = f"private, max-age={A_DAY}" if lasting else "private, no-cache"
        headers["ETag"] = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
        if headers["ETag"] in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=headers)
    if suffix in COMPRESSED and "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _zipped(body), "gzip"
    return web.Response(status=status, body=body, headers=headers)
