"""A scenario's `readings`: what a message means, where the reader has it wrong."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from minutehand.model.fields import Choice, Section, Text

_Does = Literal["ask", "chase", "check", "permit", "withdraw", "tell", "courtesy"]


class Correction(Section):
    """How to read the sentences that hold some words."""

    words: Text
    does: Annotated[_Does, Choice] | None = None
    about: Text | None = None
    """Words of the fact or the earlier request that it is for, or an approval's key. Others make it a new matter."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.does and not self.about:
            raise ValueError("Say what these words mean, with `does` or `about`.")
        return self
