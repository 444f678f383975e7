"""Templates. Everything that goes into one is escaped."""

import re
from typing import Any
from zlib import crc32

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from scarbook.campaign.service import Campaign
from scarbook.language.captions import kind_of, line_without_syntax
from scarbook.language.kinds import SIDE
from scarbook.language.usage import summary
from scarbook.web.screens.bars import drawn
from scarbook.wording import counted, injuries


def qr_code(url: str) -> Markup:
    """Dark on white in either theme, as cameras need it."""
    code = segno.make(url, error="m")
    return Markup(
        code.svg_inline(light="#fff", border=3, omitsize=True, title="QR code of the link")
    )


def with_code(text: str) -> Markup:
    """Scarbook's own prose, in which backticks mark commands."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


_TEMPLATES = Environment(
    loader=PackageLoader("scarbook.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals |= {
    "drawn": drawn,
    "qr_code": qr_code,
    "counted": counted,
    "injuries": injuries,
    "summary": summary,
    "side_called": SIDE.told,
}
_TEMPLATES.filters |= {
    "sort_of": lambda value: type(value).__name__,
    "with_code": with_code,
    "digest": lambda text: crc32(text.encode()),
}


def render(template: str, campaign: Campaign | None = None, /, **values: Any) -> str:
    """With a campaign, `plain` puts a message into the words of its forms."""
    if campaign:
        language = campaign.language

        def plain(text: str, command: str = "", rule: str | None = None) -> str:
            return line_without_syntax(text, rule, language, kind_of(language, command))

        values["plain"] = plain
    return _TEMPLATES.get_template(template).render(values)
