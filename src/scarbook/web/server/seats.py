"""Where a browser sits once it has traded a link's token for a cookie.

Each link's pages lie under a path of their own, which cannot be guessed, and its cookie is for that
path alone. So links do not overwrite each other. And although cookies ignore ports, another
program on the computer is neither sent one, nor could it use one, without knowing the path.
"""

import hmac
from collections.abc import Iterable

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from scarbook.campaign.access.links import Link, matching
from scarbook.web.server.addresses import Reach
from scarbook.web.server.gate import came_by_proxy

HOME = "/at/{seat}"
_COOKIE = "scarbook"
_COOKIE_LIFE = 365 * 24 * 3600


def _derived(link: Link, purpose: str) -> str:
    """It goes by the file too, so that what a page has yet to send never reaches a copy."""
    return hmac.new(link.token.encode(), (purpose + link.file).encode(), "sha256").hexdigest()[:24]


def _seat(link: Link) -> str:
    return f"{link.role}-{_derived(link, 'seat')}"


def _same(ours: str, theirs: str) -> bool:
    return hmac.compare_digest(ours.encode(), theirs.encode(errors="replace"))


def link_behind(connection: HTTPConnection, links: Iterable[Link]) -> Link | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return matching(links, token.strip())
    seat, cookie = seat_in(connection), connection.cookies.get(_COOKIE, "")
    seated = (link for link in links if _same(_seat(link), seat))
    return next((link for link in seated if _same(_derived(link, "cookie"), cookie)), None)


def seat_in(connection: HTTPConnection) -> str:
    """Empty for a program, which uses the bare addresses."""
    return str(connection.path_params.get("seat", ""))


def home_of(link: Link) -> str:
    return HOME.format(seat=_seat(link)) + "/"


def with_cookie(response: Response, link: Link, request: Request, reach: Reach) -> Response:
    # Lax, since a Strict cookie is not sent on the way in from a link in a chat.
    response.set_cookie(
        _COOKIE,
        _derived(link, "cookie"),
        _COOKIE_LIFE,
        path=home_of(link),
        secure=came_by_proxy(request.headers, reach),
        httponly=True,
        samesite="lax",
    )
    return response
