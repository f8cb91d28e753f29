"""Answering a request: with the code, the pages and the socket; without it, only the page that asks for it."""

import asyncio
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from aiohttp import web

from game.lessons import printing
from game.table.room import CODE_LENGTH
from game.table.server.files import CODE_PAGE, TYPES, Files, response
from game.table.server.gate import Gate, Verdict, is_same
from game.table.server.hub import Hub

HOST_PAGE, PICTURES, SOCKET = "host-", "pictures/", "socket"
STATUS: dict[Verdict, int] = {"wrong": 403, "slow": 429}
SAFE_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Rangeband",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; media-src 'self'; "
    "manifest-src 'self'; connect-src 'self'{socket}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
PAPERS_POLICY = f"{printing.POLICY}; frame-ancestors 'none'"
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


class Site:
    def __init__(self, hub: Hub[Any], folder: Path, pictures: Mapping[str, bytes], page: str) -> None:
        self._page = page
        self._hub, self._files, self._gate, self.pictures = hub, Files(folder), Gate(hub.bounds), pictures

    def application(self) -> web.Application:
        application = web.Application(client_max_size=self._hub.bounds.message_bytes)
        application.router.add_get("/{path:.*}", self._answer)
        application.on_response_prepare.append(_add_safe_headers)
        return application

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        try:
            return await self._route(request)
        except web.HTTPException:
            raise
        except Exception as error:
            self._hub.faults.note(error)
            return web.Response(status=500, text="The host met an error of its own.")

    async def _route(self, request: web.Request) -> web.StreamResponse:
        path, code = request.path[1:], self._hub.table.code
        if path in self._files.public:
            return self._file(request, path)
        given, slash, rest = path.partition("/")
        if not path:
            given = "".join(request.query.get("code", "").split())
            if not given:
                return self._code_page(request)
        elif len(given) != CODE_LENGTH:
            return self._code_page(request, 404)
        verdict = await self._gate.judge(request.remote or "", given.upper()[: CODE_LENGTH + 1], code)
        if verdict != "right":
            return self._code_page(request, STATUS[verdict], verdict)
        if not slash or (not rest and given != code):
            return web.Response(status=302, headers={"Location": f"/{code}/"})
        return await self._behind_the_code(request, rest)

    async def _behind_the_code(self, request: web.Request, name: str) -> web.StreamResponse:
        table = self._hub.table
        if name == SOCKET:
            if not _is_own_origin(request):
                return web.Response(status=403, text=f"This socket is only for the {table.noun}'s own pages.")
            return await self._hub.serve(request)
        if name.startswith(HOST_PAGE):
            (given, _, paper), token = name.removeprefix(HOST_PAGE).partition("/"), table.host_token
            if not is_same(given, token):  # it is too long to guess, so the right one need never wait
                status = STATUS[await self._gate.judge(request.remote or "", given[:64], token)]
                return web.Response(status=status, text=f"That is not the address of the {table.head}'s page.")
            return await self._paper(paper) if paper else self._file(request, self._page)
        if name.startswith(PICTURES) and (picture := await self._picture(name.removeprefix(PICTURES))):
            return response(request, name, picture, lasting=True)
        return self._file(request, name or self._page)

    async def _paper(self, name: str) -> web.Response:
        """It is made afresh, and no browser keeps it."""
        if (body := await asyncio.to_thread(self._hub.table.paper, name)) is None:
            return web.Response(status=404, text="There is no such file.")
        headers = {"Content-Type": TYPES[Path(name).suffix], "Content-Security-Policy": PAPERS_POLICY}
        return web.Response(body=body, headers=headers)

    async def _picture(self, name: str) -> bytes | None:
        """It may be painted when it is first asked for. Its name changes with its looks."""
        return await asyncio.to_thread(self.pictures.get, name)

    def _file(self, request: web.Request, name: str) -> web.Response:
        body = self._files.read(name)
        return (
            web.Response(status=404, text="There is no such file.") if body is None else response(request, name, body)
        )

    def _code_page(self, request: web.Request, status: int = 200, why: str = "") -> web.Response:
        """Its style sheet shows why it has come again, by the body's class."""
        page = (self._files.read(CODE_PAGE) or b"").replace(b"<body>", f'<body class="{why}">'.encode())
        answer = response(request, CODE_PAGE, page, status)
        if status == 429:
            answer.headers["Retry-After"] = str(self._hub.bounds.guesses_in_line)
        return answer


def _is_own_origin(request: web.Request) -> bool:
    """A browser always names the page that opens a socket. A client that names none is a program."""
    if (origin := request.headers.get("Origin")) is None:
        return True
    try:
        return urlsplit(origin).netloc.lower() == request.headers.get("Host", "?").lower()
    except ValueError:
        return False


async def _add_safe_headers(request: web.Request, answer: web.StreamResponse) -> None:
    host = request.headers.get("Host", "")
    socket = f" ws://{host}" if _PLAIN_HOST.fullmatch(host) else ""  # to Safari before 15.4, 'self' is no socket
    answer.headers.update(SAFE_HEADERS)
    answer.headers.setdefault("Content-Security-Policy", POLICY.format(socket=socket))
    answer.headers.setdefault("Cache-Control", "no-store")
