"""Keeps a cast from other sites and from the machine's other users.

Any user can connect to a loopback port, so the API wants a token. It travels in a header, since a
cookie would also be sent to whoever listens on another port.
"""

import re
import secrets

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from blendgen.formats.files import MAX_BYTES

MAX_JSON_BYTES = 2**20
# Any port, so that an SSH tunnel works. Any other name may be a site that points itself here.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._credentials = app, f"Bearer {token}".encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(Request(scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, with_headers)

    def _refusal(self, request: Request) -> Response | None:
        headers, path = request.headers, request.scope["path"]
        host = headers.get("host", "")
        if not _LOOPBACK.fullmatch(host):
            return failure(403, "the workbench answers only at 127.0.0.1 or localhost")
        if headers.get("origin") not in (None, f"http://{host}"):
            return failure(403, "the workbench does not answer other sites")
        if path == "/" or path.startswith("/static/"):  # the same for everyone
            return None
        if not secrets.compare_digest(headers.get("authorization", "").encode(), self._credentials):
            return failure(401, "open the link that `blendgen serve` printed")
        if "transfer-encoding" in headers:
            return failure(411, "the request must state its Content-Length")
        limit = MAX_BYTES if path in ("/api/import", "/api/extract") else MAX_JSON_BYTES
        if int(headers.get("content-length", 0)) > limit:
            return failure(413, f"it is larger than the limit of {limit >> 20} MB")
        return None


def failure(status: int, cause: str, **more: object) -> Response:
    """The form of every error."""
    return JSONResponse({"detail": cause, **more}, status)
