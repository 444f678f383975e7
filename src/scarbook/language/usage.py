"""Help, made from the commands' own declarations."""

from collections.abc import Iterable, Iterator, Mapping

from scarbook.language.command import Command, Field, fields_of


def summary(kind: type[Command]) -> str:
    """An edition's variant of a command may leave its description to the original."""
    return " ".join(next(filter(None, (each.__doc__ for each in kind.__mro__))).split())


def usage(kind: type[Command]) -> str:
    """The verb with its positional words and the flags that it cannot do without."""
    parts = [kind.verb]
    for field in fields_of(kind):
        if field.positional:
            needed = field.required or (field.mark.unless)
            parts.append(field.label if needed else f"[{field.label}]")
    parts += [flag_usage(it) for it in fields_of(kind) if it.required and not it.positional]
    return " ".join(parts)


def flag_usage(field: Field) -> str:
    if len(field.spellings) > 1:
        return "|".join(each.label for each in field.spellings) + " …"
    label = f"--[no-]{field.word}" if field.negation else field.label
    return f"{label} {field.kind.placeholder}".strip() + (" …" if field.mark.many else "")


def overview(topics: Mapping[str, Iterable[type[Command]]]) -> Iterator[str]:
    for topic, commands in topics.items():
        yield from ("", topic)
        for kind in commands:
            yield f"  {kind.verb:<13} {summary(kind)}"
            yield f"  {'':<13}   {kind.example}"


def manual(kind: type[Command], flags: Iterable[Field]) -> Iterator[str]:
    yield from (usage(kind), f"  {summary(kind)}")
    described = {flag_usage(field): field.mark.help for field in flags}
    if described:
        yield ""
    width = min(28, max(map(len, described), default=0))
    for flag, text in described.items():
        yield f"  {flag:<{width}}  {text}".rstrip()
    yield from ("", f"Example: {kind.example}")
