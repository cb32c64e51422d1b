"""Shows as mafia to detectives, and believes that they are a plain citizen."""

from turncoat.games.mafia.role import MAFIA, TOWN, Role

MILLER = Role("miller", TOWN, believes="citizen", shows_as=MAFIA)
