"""The neutral theme, Owls and Foxes. The browser's words for it are the `woodland:` messages."""

from turncoat.games.themes import NeutralTheme

WOODLAND = NeutralTheme(
    "woodland",
    words={
        "secret hitler": "Owls and Foxes",
        "hitler": "the Old Fox",
        "fascist": "fox",
        "fascists": "foxes",
        "liberal": "owl",
        "liberals": "owls",
        "execute": "banish",
        "executed": "banished",
        "executing": "banishing",
        "execution": "banishment",
        # Where a word for a word would not be English.
        "a liberal": "an owl",
        "an execution": "a banishment",
        "looks liberal": "looks like an owl",
        "are all fascist": "are all fox policies",
        "are all liberal": "are all owl policies",
        "policies is liberal": "policies is an owl policy",
        "policies are liberal": "policies are owl policies",
        "and one liberal": "and one owl policy",
        "and two liberal": "and two owl policies",
    },
    links={
        "secret-hitler": "owls-and-foxes",
        "liberal_policies": "owl_policies",
        "fascist_policies": "fox_policies",
        "fascist_start": "fox_start",
        "hitler_threshold": "old_fox_threshold",
        "hitler_knows": "old_fox_knows",
    },
)
