"""`add` for a species: of the book, or of the GM's own tables."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from scarbook.common.roster import ptu_max_hp
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.commands import creatures
from scarbook.games.pokemon.species import (
    NATURES,
    Species,
    shape,
    species_called,
    species_names,
)
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.language.command import Flag
from scarbook.language.kinds import Choice, Number, Text
from scarbook.language.words import quote


class _Species(Text):
    in_the_book = "creature"

    def offers(self, table: PokemonTable) -> Mapping[str, str]:
        return dict.fromkeys(species_names(table), "")


class AddSpecies(creatures.Add, frozen=True):
    from_: Annotated[
        str | None, Flag(_Species("SPECIES"), "one of the book's", caption="Species")
    ] = None

    def is_its_name_a_species(self, table: PokemonTable) -> bool:
        return self.hp is None and not self.like and bool(species_names(table))

    def species(self, table: PokemonTable) -> Species | None:
        if self.from_ and self.like:
            raise NotUnderstood("Give --from or --like, not both.")
        if self.from_:
            return species_called(table, self.from_)
        if self.name and self.is_its_name_a_species(table):
            return species_called(table, self.name, "A creature of your own needs --hp.")
        return None


class AddAsItStands(AddSpecies, frozen=True):
    """Add a Pokémon or a trainer, or several. One of your own tables has the stats of its row."""

    with_a_pick: ClassVar[Mapping[str, bool]] = {"level": False, "hp": False}

    def model(self, table: PokemonTable, species: Species | None) -> Pokemon:
        model = super().model(table, species)
        if species and not (species.max_hp or self.hp):
            raise NotUnderstood(
                f"Your table gives {species.name} no `max hp`, and Scarbook cannot work them out "
                f"in this game. Give --from {quote(species.name)} and --hp."
            )
        if species:
            shape(table, model, species, self.level if isinstance(self.level, int) else 100, None)
        return model


class Add(AddSpecies, frozen=True):
    """Add a Pokémon or a trainer, or several. One of the book's needs only a name and a level."""

    example = "add Zubat --level 18 --side foe --count 3"
    usual = (
        "level",
        "hp_stat",
        *(it for it in creatures.Add.usual if it != "level"),
    )

    with_a_pick: ClassVar[Mapping[str, bool]] = {"level": True, "nature": False}

    nature: Annotated[
        str | None, Flag(Choice(*sorted(NATURES), placeholder="NATURE"), "for one of the book's")
    ] = None
    hp_stat: Annotated[
        int | None,
        Flag(Number(0, 1_000), "max HP are worked out from it and the level", caption="HP stat"),
    ] = None

    def is_its_name_a_species(self, table: PokemonTable) -> bool:
        return self.hp_stat is None and super().is_its_name_a_species(table)

    def species(self, table: PokemonTable) -> Species | None:
        species = super().species(table)
        if self.nature and not species:
            raise NotUnderstood("--nature is for one of the book's. Name its species with --from.")
        return species

    def _level(self, what: str) -> int:
        if not isinstance(self.level, int):
            raise NotUnderstood(f"{what} needs a --level, such as --level 10.")
        return self.level

    def model(self, table: PokemonTable, species: Species | None) -> Pokemon:
        model = super().model(table, species)
        if species:
            shape(table, model, species, self._level(species.name), self.nature, self.trait)
        return model

    def imprint(self, scene: Any, creature: Any) -> Any:
        if self.hp_stat is not None:
            if self.hp is not None:
                raise NotUnderstood("Give --hp or --hp-stat, not both.")
            is_trainer = creature.trainer if self.trainer is None else self.trainer
            level = creature.level if self.level is None and self.like else None
            level = level or self._level("--hp-stat")
            creature.max_hp = ptu_max_hp(level, self.hp_stat, trainer=is_trainer)
        return super().imprint(scene, creature)
