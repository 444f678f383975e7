"""What `status` and `cure` have in every game."""

from collections.abc import Mapping, Sequence
from typing import Any

from scarbook.common.events import StatusMisspelt
from scarbook.engine.scene import Scene
from scarbook.engine.table import Table
from scarbook.language.kinds import Text
from scarbook.language.meaning import refuse_split_label
from scarbook.wording import nearest


class StatusName(Text):
    """Any name is a status, but the usual other forms of a game's own are that status."""

    def __init__(self, known: Mapping[str, Sequence[str]]) -> None:
        super().__init__("STATUS", suggestions=tuple(known))
        self.forms = {form: name for name, forms in known.items() for form in forms}

    def read(self, word: str, label: str) -> str:
        name = super().read(word.lower(), label)
        return self.forms.get(name, name)

    def refuse_if_split(self, table: Table[Any], who: Sequence[str], name: str) -> None:
        if name not in self.suggestions:
            refuse_split_label(table, who, name)

    def warn_of_typo(self, scene: Scene[Any, Any], rule: str, name: str) -> None:
        begun = (known for known in self.suggestions if len(name) > 2 and known.startswith(name))
        guess = next(begun, None) or nearest(name, self.suggestions, 0.8)
        if name not in self.suggestions and guess:
            scene.emit(StatusMisspelt(name, guess, rule))
