"""What language models cost, from a user's price file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from ..agents.calls import Call
from ..engine.errors import InputError
from ..engine.text import tidy
from .toml_files import read_toml

_PerMillion = Annotated[float, Field(ge=0, le=10**9, allow_inf_nan=False)]


class Price(BaseModel, strict=True, extra="forbid"):
    """For a million tokens."""

    input: _PerMillion
    output: _PerMillion
    cached_input: _PerMillion | None = None
    reply_tokens: Annotated[int, Field(ge=1, le=10**6)] = 200  # assumed by the estimate


class Prices(BaseModel, strict=True, extra="forbid"):
    version: Literal[1] = 1
    currency: Annotated[str, Field(max_length=10)] = "USD"
    models: dict[str, Price]

    def cost(self, call: Call) -> float:
        if call.cached or not (price := self.models.get(call.model)):
            return 0.0
        reread = min(call.cached_prompt_tokens, call.prompt_tokens)
        cached_input = price.input if price.cached_input is None else price.cached_input
        read = (call.prompt_tokens - reread) * price.input + reread * cached_input
        return (read + call.completion_tokens * price.output) / 1e6

    def require(self, models: Iterable[str]) -> None:
        for model in models:
            if model not in self.models:
                raise InputError(
                    f'the price file has no [models."{model}"]: add it, with input and output'
                )

    def amount(self, cost: float) -> str:
        return f"{cost:,.{2 if cost >= 1 else 4}f} {tidy(self.currency)}"


def read_prices(path: Path | str) -> Prices:
    return read_toml(Path(path), _prices)


def _prices(data: dict[str, Any]) -> Prices:
    models = data.get("models")
    for name, price in models.items() if isinstance(models, dict) else ():
        if isinstance(price, dict) and any(isinstance(part, dict) for part in price.values()):
            raise InputError(
                f'models.{name}: put a name that has a dot in quotes, as in [models."gpt-4.1"]'
            )
    return Prices.model_validate(data)
