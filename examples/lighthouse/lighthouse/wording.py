"""The game in plain text, for the terminal and for language models."""

from typing import ClassVar

from lighthouse.terms import Accuse, Chose, Dawn, RoleDealt, Tried, Watch
from turncoat.text.wording import Templates, Wording


class LighthouseWording(Wording):
    seat_fields = ("seat", "target")
    templates: ClassVar[Templates] = {
        Watch: "Watch {target}.",
        Accuse: "Accuse {target}.",
        RoleDealt: "{seat} was dealt the role {role}.",
        Chose: "{seat} chose {target}.",
        Dawn: "Dawn came. The seats had watched {targets}. Lamp lit: {lit}.",
        Tried: "The seats accused {targets}.",
    }
