"""What a room may keep. A server gives each room a budget that one address pays for."""


class Budget:
    """This one has no limits."""

    __slots__ = ()

    def is_spent(self) -> bool:
        """Whether the history may grow only by what a game needs to reach its end."""
        return False

    def pay_for_replay(self, entries: int) -> bool:
        """Whether a recording with this many entries may be kept."""
        return True


UNLIMITED = Budget()
