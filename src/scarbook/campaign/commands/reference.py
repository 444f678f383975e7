"""Looking things up: the rules of this campaign's game, and its commands."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Annotated, Any, get_args

from msgspec import structs

from scarbook.campaign.context import CommandContext, Question
from scarbook.common.game import AnyGame
from scarbook.common.house_rules import option_text, rule_bent_by
from scarbook.common.rulebook import Rule
from scarbook.engine.definitions import Family
from scarbook.engine.names import key
from scarbook.errors import Refused
from scarbook.language.arguments import flags_of
from scarbook.language.command import Arg, Field, fields_of
from scarbook.language.kinds import Text
from scarbook.language.parser import SHORT_FORMS, Language
from scarbook.language.usage import manual, overview
from scarbook.views.reply import Line, Reply, plain_lines
from scarbook.wording import did_you_mean, quoted

_MOST_OFFERS = 60
_WORDS = (
    "WHO is one or more names, or party, foes, all, boxed, team:NAME or encounter:NAME.",
    "`.` is whoever has the turn.",
    "A name can be shortened (pik, rat2). An AMOUNT is 12, 2d6+8, 25%, 1/8 or 1/2hp.",
    "--roll N gives what real dice showed. --preview tries a command without recording it.",
    f"Short forms: {', '.join(f'{short} for {verb}' for short, verb in SHORT_FORMS.items())}.",
    "`help COMMAND` lists a command's flags; `rules ID` explains the rule behind a line.",
)


def rules_by_id(game: AnyGame) -> dict[str, Rule]:
    return {rule.id: rule for rules in game.rulebook().values() for rule in rules}


def in_the_book(pages: str) -> str:
    return f"Page {pages}." if pages.isdecimal() else f"Pages {pages}."


def paragraphs(game: AnyGame, rule: Rule) -> Iterator[tuple[str, str]]:
    """A rule's text, reading and options, each with its label. The docs are made from this too."""
    yield "", rule.text + (rule.matchups.in_words() if rule.matchups else "")
    if rule.id in game.pages:
        yield "In the book", in_the_book(game.pages[rule.id])
    if rule.reading:
        yield "Reading", rule.reading
    for option in game.house_rules():
        if rule_bent_by(option) == rule.id:
            yield "Option", f"`{option.word}` {option_text(option)}"


def _definitions(context: CommandContext, typed: str) -> list[Line]:
    """Players are not told the GM's own, which may hold secrets."""
    from scarbook.common.commands.defining import about_definition

    table = context.game.table_type() if context.player else context.table
    catalog, lines = table.catalog(), []
    for it in dict.fromkeys(filter(None, (catalog.called(typed, it) for it in get_args(Family)))):
        about = about_definition(context.game, table, it)
        lines += [Line(""), Line(it.name.capitalize(), "effects"), Line(f"  {about}")]
        if it.page:
            lines.append(Line(f"  In the book: {in_the_book(it.page)}"))
    return lines


class Rules(Question, frozen=True):
    """The rules of this game, the one that a line cited, or what a status or item does."""

    verb = "rules"
    caption = "Look up a rule"
    example = "rules order"
    for_players = True

    id: Annotated[str | None, Arg(Text("ID"), caption="Rule, status or item")] = None

    @classmethod
    def suggest(
        cls, game: AnyGame, table: Any, field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        return {it.id: it.title for it in rules_by_id(game).values()}

    def answer(self, context: CommandContext) -> Reply:
        known = rules_by_id(context.game)
        chosen = [it for it in known.values() if self.id is None or key(it.id) == key(self.id)]
        lines = _definitions(context, self.id) if self.id else []
        if self.id and not chosen and not lines:
            advice = did_you_mean(self.id.lower(), known, "`rules` lists them all.")
            raise Refused(f"{context.game.title} has no rule {quoted(self.id)}. {advice}")
        for rule in chosen:
            texts = (
                f"{label}: {it}" if label else it for label, it in paragraphs(context.game, rule)
            )
            lines += [Line(""), Line(rule.title, rule.id), *plain_lines(f"  {it}" for it in texts)]
        return Reply(lines[1:], prose=True)


class Help(Question, frozen=True):
    """The commands of this game, or the flags of one."""

    verb = "help"
    is_only_typed = True
    example = "help damage"
    for_players = True

    command: Annotated[Sequence[str], Arg(Text("COMMAND", 2_000), many=True)] = ()

    @classmethod
    def suggest(
        cls, game: AnyGame, table: Any, field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        return {} if earlier else {verb.split()[0]: "" for verb in game.verbs()}

    def answer(self, context: CommandContext) -> Reply:
        if self.command:
            reply = help_for(context.language, self.command)
            return structs.replace(reply, lines=[*reply.lines, *self._offered(context)])
        lines = [context.game.title, *overview(context.language.topics), "", *_WORDS]
        return Reply(plain_lines(lines), prose=True)

    def _offered(self, context: CommandContext) -> Iterator[Line]:
        """The words that a command takes by position, if each has a line: statuses, or items."""
        kind = context.language.commands.get(" ".join(self.command).lower())
        table = context.game.table_type() if context.player else context.table
        for field in fields_of(kind) if kind else ():
            offers = (
                kind.suggest(context.game, table, field, []) if kind and field.positional else {}
            )
            if any(offers.values()):
                yield Line("")
                told = (f"  {word}: {about}" for word, about in offers.items())
                yield from plain_lines(islice(told, _MOST_OFFERS))
                if more := max(0, len(offers) - _MOST_OFFERS):
                    yield Line(f"  `book` has {more} more.")


def help_for(language: Language, words: Sequence[str]) -> Reply:
    first = words[0].lower()
    if len(words) == 1 and (seconds := language.second_words(first)):
        lines = list(overview({first: [language.commands[f"{first} {it}"] for it in seconds]}))[1:]
        if kind := language.commands.get(first):
            lines = [*manual(kind, flags_of(kind).values()), "", *lines[1:]]
    else:
        kind, _ = language.pick(words)
        lines = list(manual(kind, flags_of(kind).values()))
    return Reply(plain_lines(lines), prose=True)
