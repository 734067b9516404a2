"""The variants of Decrypto."""

from dataclasses import dataclass

from ...messages import say
from ...seats import PlayerRole
from ...variants import Place, Variant

KEYWORDS = 4  # a team


@dataclass(frozen=True, kw_only=True)
class DecryptoVariant(Variant):
    game: str = "decrypto"
    roles: tuple[PlayerRole, ...] = ("encryptor", "decoder", "interceptor")
    options: tuple[str, ...] = ()
    timed_phases: tuple[str, ...] = ("encrypt",)
    rounds: int = 8
    lone_interceptor: bool = False  # Black only intercepts, and has no keywords
    first_intercepted_round: int = 2
    tokens_add_up: bool = False  # one interception and one miscommunication lose together
    codes_repeat: bool = True

    @property
    def cards(self) -> int:
        return KEYWORDS * (1 if self.lone_interceptor else 2)

    @property
    def places(self) -> tuple[Place, ...]:
        if self.lone_interceptor:
            return (Place("white", "agent", 2, 2), Place("black", "interceptor", 1, 2))
        return (Place("white", "agent", 2, 4), Place("black", "agent", 2, 4))


VARIANTS = {
    variant.name: variant
    for variant in (
        DecryptoVariant(
            name="standard",
            title=say("Standard"),
            description=say("Two teams send codes, and try to intercept each other's."),
            options=("own_repeats_only", "keywords_in_slot", "exact_keywords"),
        ),
        DecryptoVariant(
            name="three-player",
            title=say("Three-player"),
            description=say("A team of two must last five rounds against one interceptor."),
            rounds=5,
            lone_interceptor=True,
            tokens_add_up=True,
        ),
        DecryptoVariant(
            name="benchmark",
            title=say("Benchmark"),
            description=say(
                "A team must last eight rounds against one interceptor, who may intercept "
                "from the first."
            ),
            lone_interceptor=True,
            first_intercepted_round=1,
            codes_repeat=False,
        ),
    )
}
