"""The pages without a browser: what the server draws, and where its buttons and forms lead."""

import json
import re
from copy import deepcopy
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urlencode

from scarbook import Campaign

_WITHOUT_END = {"br", "hr", "img", "input", "link", "meta"}
_CONTROLS = {"input", "select", "textarea"}


class Element:
    __iter__ = None  # Or Python would try to count through `__getitem__`, without end.

    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.children = tag, attributes, []

    def __repr__(self):
        return f"<{self.tag}> {self.text}"

    def __contains__(self, text):
        return text in self.text

    def __getitem__(self, attribute):
        return self.attributes.get(attribute)

    @property
    def text(self):
        return " ".join(self._as_written().split())

    def _as_written(self):
        parts = [] if self.tag == "template" else self.children
        return "".join(it if isinstance(it, str) else it._as_written() for it in parts)

    def _elements(self):
        return [it for it in self.children if not isinstance(it, str) and it.tag != "template"]

    def inside(self, hidden=False):
        for it in self._elements():
            if hidden or it["hidden"] is None:
                yield it
                yield from it.inside(hidden)

    def _fits(self, selector):
        marks = {self.tag, f"#{self['id']}", *(f".{it}" for it in (self["class"] or "").split())}
        return set(re.findall(r"[#.]?[^#.]+", selector)) <= marks

    def all(self, selector, hidden=False):
        """By tags, ids and classes, as in `#table li.row`."""
        first, _, rest = selector.partition(" ")
        found = [it for it in self.inside(hidden) if it._fits(first)]
        return [each for it in found for each in it.all(rest, hidden)] if rest else found

    def one(self, selector, hidden=False):
        (found,) = self.all(selector, hidden)
        return found

    def texts(self, selector):
        return [it.text for it in self.all(selector)]

    def named(self, name):
        """A button by what it says, or anything by its label for a screen reader."""
        names = ((it, it["aria-label"] or (it.tag == "button" and it.text)) for it in self.inside())
        (found,) = (it for it, called in names if called == name)
        return found

    def row(self, name):
        (found,) = (it for it in self.all("#table .row") if it.one(".name").text == name)
        return found

    def control(self, caption):
        for label in self.all("label"):
            if caption in (label.text, *label.texts("span")[:1]):
                return next(it for it in label.inside() if it.tag in _CONTROLS)
        return self.named(caption)

    def fill(self, entries):
        """By caption: a text, the label of a choice, or whether a box is ticked."""
        for caption, entry in entries.items():
            control = self.control(caption)
            if control.tag == "select":
                assert entry in control.texts("option")
                for option in control.all("option"):
                    option.attributes["selected"] = "" if option.text == entry else None
            elif control["type"] == "checkbox":
                control.attributes["checked"] = "" if entry else None
            else:
                control.attributes["value"] = entry
        return self

    def words(self):
        """As a form that adds or does something reads. One that edits needs `words.js`."""
        if self.tag == "select":
            chosen = [it for it in self.all("option") if it["selected"] is not None]
            return json.loads((chosen or self.all("option"))[0]["value"] or "[]")
        if self["data-words"]:
            return json.loads(self["data-words"]) if self["checked"] is not None else []
        if self.tag == "input":
            return [*filter(None, [self["data-flag"], self["value"]])] if self["value"] else []
        words = [word for it in self._elements() for word in it.words()]
        if words and self["data-join"] is not None:
            return [self["data-flag"], {"pieces": words, "mark": self["data-join"]}]
        return json.loads(self["data-command"] or "[]") + words

    def another(self):
        """Adds a row to a list that grows, and gives it."""
        (model,) = (it for it in self.children if getattr(it, "tag", "") == "template")
        self.children += (rows := deepcopy(model._elements()))
        return rows[0]


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def handle_starttag(self, tag, attributes):
        element = Element(tag, {name: value or "" for name, value in attributes})
        self.open[-1].children.append(element)
        if tag not in _WITHOUT_END:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, text):
        self.open[-1].children.append(text)


def parsed(html):
    parser = _Parser()
    parser.feed(html)
    return parser.open[0]


class Reader:
    """Asks the server for what the page of a link would ask for, with somebody selected."""

    def __init__(self, served, token=None, selected=None):
        self.served, self.token = served, token
        self.selected = [self.id_of(selected)] if selected else []

    def id_of(self, name):
        with Campaign.open(self.served.path) as campaign:
            return campaign.creature(name).id

    def get(self, path, **query):
        asked = f"?{urlencode(query, doseq=True)}" if query else ""
        response = self.served.get(f"/{path}{asked}", self.token)
        assert response.status_code == 200, response.text
        return response

    def page(self, path="", **query):
        return parsed(self.get(path, **query).text)

    def part(self, selector):
        return self.page().one(selector)

    def row(self, name):
        return self.page().row(name)

    def sheet(self):
        return self.page("screen", sheet=self.selected).one("#sheet")

    def panel(self, name):
        (found,) = (it for it in self.page().all("form.panel") if it["aria-label"] == name)
        return found

    def newest(self):
        return self.page().all(".entry")[0]

    def outlook(self, move, target):
        """What the move's card says in `brief`, and the target's row in `full`."""
        who = self.id_of(target)
        return self.get("outlooks", who=who).json()["moves"][move][str(who)]

    def send(self, command, **dialogue):
        """Gives the dialog that it opens, or else the answer, which may be a question."""
        response = self.served.post(command, self.token, page=dialogue)
        assert response.status_code in (200, 428), response.text
        answer = response.json()
        return parsed(answer["html"]) if "html" in answer else answer

    def press(self, name, within=None):
        within = within or self.page()
        button = within.named(name)
        if button["data-instead"]:
            verb = json.loads(within["data-command"])
            return self.send(verb + json.loads(button["data-instead"]))
        if button["data-do"]:
            return self.send(json.loads(button["data-do"]))
        if button["data-fetch"]:
            return self.page(button["data-fetch"])
        selected = json.loads(button["data-selected"] or "null") or self.selected
        begun = json.loads(button["data-begun"] or "{}")
        return self.page("form", verb=button["data-form"], selected=selected, **begun)

    def submit(self, form, entries=None, button=None):
        assert not button or form.named(button)
        return self.send(form.fill(entries or {}).words())


def table_of(served):
    with Campaign.open(served.path) as campaign:
        return campaign.table


def syntax_in(html):
    """Flags and backticks that a person would read, outside of an opened log entry."""
    opened = r'(<details class="entry.*?</summary>).*?(?=<details class="entry|</section>)'
    html = re.sub(opened, r"\1", html, flags=re.S)
    said = re.findall(r'(?:title|placeholder|aria-label)="([^"]*)"', html)
    text = unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *said]))
    return re.findall(r".{0,20}(?:--[a-z]|`).{0,20}", text)
