"""Listing and setting a campaign's house rules."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from scarbook.common.events import HouseRuleSet, HouseRuleShown
from scarbook.common.game import AnyGame
from scarbook.common.house_rules import house_rules_of
from scarbook.engine.scene import AnyScene
from scarbook.language.command import Action, Arg, Field
from scarbook.language.kinds import Choice, Text


class Option(Action, frozen=True):
    """List the house rules, or set one."""

    verb = "option"
    caption = "House rules"
    example = "option dice ask"

    name: Annotated[str | None, Arg(Text("OPTION"), caption="House rule")] = None
    value: Annotated[str | None, Arg(Text("VALUE"))] = None

    @classmethod
    def suggest(
        cls, game: AnyGame, table: Any, field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        options = {option.word: option.kind.offers(table) for option in game.house_rules()}
        return options.get(earlier[0], {}) if earlier else dict.fromkeys(options, "")

    @property
    def reads_only(self) -> bool:
        return self.value is None

    def apply(self, scene: AnyScene) -> None:
        options = scene.table.options
        fields = {field.word: field for field in house_rules_of(options)}
        chosen: list[Field] = list(fields.values())
        if self.name is not None:
            chosen = [fields[Choice(*fields).read(self.name, "`option`")]]
        for field in chosen:
            now = getattr(options, field.name)
            if self.value is None:
                scene.emit(HouseRuleShown(field, now))
            else:
                new = field.kind.parse(self.value, field.word)
                setattr(options, field.name, new)
                scene.emit(HouseRuleSet(field, now, new))
