"""The protocol of shitlerd, for its existing clients."""

from turncoat.games.rules import Setup

# This protocol promises that the tracker resets on an election, unlike the printed rules.
SETUP = Setup(changes={"tracker_reset": "elected"})
