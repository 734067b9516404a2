"""What the host chooses before a game."""

from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from ....engine.languages import ENGLISH
from ....engine.options import Options
from ....engine.rules import variant_of
from ....engine.variants import Variant

Style = Literal["cautious", "balanced", "bold"]
Level = Literal["easy", "normal", "expert"]


class Settings(BaseModel, frozen=True, extra="forbid"):
    game: str = "codenames"
    variant: str = Field(default="classic", max_length=40)
    options: Options = Options()
    deck: Literal["standard", "own", "mixed"] = "standard"
    timer: int = Field(default=0, ge=0, le=600)  # seconds; 0 is no timer
    pace: Literal["relaxed", "normal", "quick"] = "normal"

    @classmethod
    def of(cls, game: str, language: str = ENGLISH) -> "Settings":
        return cls(
            game=game, variant=variant_of(game, None).name, options=Options(language=language)
        )

    @property
    def facts(self) -> Variant:
        return variant_of(self.game, self.variant)

    @model_validator(mode="after")
    def _check_variant(self) -> Self:
        variant_of(self.game, self.variant)
        return self
