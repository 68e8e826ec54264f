"""Who may talk to the server: programs on this computer, and its own pages. Other sites in the same browser may not."""

import re
from http import HTTPStatus

import msgspec
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.enums import MediaType, ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

# A site can point a name of its own at 127.0.0.1, and would then count as this server's origin.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
_DEFAULT_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}


def guarded(app: ASGIApp) -> ASGIApp:
    """It stands outside the router, so that no path, known or not, is answered before the check."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                for name, value in _DEFAULT_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == ScopeType.HTTP and (objection := _objection(Headers(scope["headers"]))):
            await _refuse(objection, send_with_headers)
        else:
            await app(scope, receive, send_with_headers)

    return guard


def _objection(headers: Headers) -> str | None:
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return "this server answers only to 127.0.0.1 and localhost"
    if any(origin.lower() != f"http://{host.lower()}" for origin in headers.getall("origin", [])):
        return "this server answers only its own pages, and the request's Origin is another"
    # An image or a frame on another site sends no Origin. Following a link from there is harmless.
    if headers.get("sec-fetch-site") in ("cross-site", "same-site") and headers.get("sec-fetch-dest") != "document":
        return "this server's pages cannot be part of another site"
    return None


async def _refuse(objection: str, send: Send) -> None:
    headers = [(b"content-type", MediaType.JSON.encode())]
    await send({"type": "http.response.start", "status": HTTPStatus.FORBIDDEN, "headers": headers})
    await send({"type": "http.response.body", "body": msgspec.json.encode({"error": objection}), "more_body": False})
