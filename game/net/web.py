"""Answers plain HTTP requests, and lets through only a room's socket."""

import re
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.net.address import CODE_PATTERN
from game.net.page_files import page_file

_GUARDS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # the address holds the room's code
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-cache",
    "Connection": "close",
}


def socket_code(request: Request) -> str | None:
    found = re.fullmatch(f"/r/({CODE_PATTERN})/socket", request.path)
    return found[1] if found else None


def answer(request: Request) -> Response | None:
    """None lets the WebSocket handshake go on."""
    if socket_code(request):
        return None
    path = request.path.partition("?")[0]
    if path == "/":
        return _file(request, "index.html")
    if found := re.fullmatch(r"/r/([\w-]{1,64})/", path, re.ASCII):
        return _response(HTTPStatus.FOUND, {"Location": f"../{found[1]}"})
    if re.fullmatch("/r/[^/]*", path):
        # Even for a wrong code: the page says what is wrong, in the guest's language.
        return _file(request, "index.html")
    # The page names its files relatively, to work under any prefix, from both its addresses.
    found = re.fullmatch("(?:/r)?/page/(.+)", path)
    return _file(request, found[1] if found else "")


def _file(request: Request, name: str) -> Response:
    file = page_file(name)
    if file is None:
        return _response(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"404\n")
    if file.etag in request.headers.get_all("If-None-Match"):
        return _response(HTTPStatus.NOT_MODIFIED, {"ETag": file.etag})
    headers = {"Content-Type": file.content_type, "ETag": file.etag}
    return _response(HTTPStatus.OK, headers, file.body)


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> Response:
    length = {} if status == HTTPStatus.NOT_MODIFIED else {"Content-Length": str(len(body))}
    return Response(status.value, status.phrase, Headers(_GUARDS | headers | length), body)
