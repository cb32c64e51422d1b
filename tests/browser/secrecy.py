"""What a screen may be sent before the end. It is worked out from the rules, not from the views."""

TABLE_PARTS = {"type", "reset", "room", "you", "board", "timer", "log", "stood_in", "chat"}
PUBLIC_FACTS = {
    *("counted", "nomination_opened", "vote_opened", "ballots_revealed", "government_failed"),
    *("policy_forced", "president_discarding", "chancellor_discarding", "enacted", "reshuffled"),
    *("veto_asked", "veto_agreed", "veto_refused", "power_due", "investigated", "executed"),
    *("special_election_called", "hand_claimed", "peek_claimed", "party_claimed"),
    *("night_fell", "ballot_opened", "dawn", "accused", "eliminated", "votes_cleared"),
}


def before_the_end(phone):
    """Each update, with the board as it then stood."""
    board = None
    for message in phone.received:
        board = message.get("board", board)
        if board and board["outcome"]:
            return
        if message["type"] == "update" and board:
            yield message, board


def everything_in(value):
    yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from everything_in(part)


def is_public(fact):
    return fact["type"] in PUBLIC_FACTS or fact.get("ballot") in ("open_ballot", "runoff")


def is_table_talk(said):
    return said["speech"].get("channel", "table") == "table"


def roles_named(update, seat):
    """The seats whose role this update gives."""
    named = set()
    for part in everything_in({**update, "room": None}):
        if isinstance(part, dict):
            assert not isinstance(part.get("roles"), list)
            named |= {n for n, role in enumerate(part.get("known", ())) if role}
            if part.get("role"):
                named.add(part.get("seat", seat))
    return named


def check_onlooker(phone):
    updates = list(before_the_end(phone))
    assert len(updates) > 10
    for update, board in updates:
        assert update.keys() <= TABLE_PARTS
        assert all(map(is_public, update.get("log", ())))
        assert all(map(is_table_talk, update.get("chat", ())))
        assert roles_named(update, None) == set()
        assert not (board.get("night") and board["awaited"])


def check_player(phone, allies):
    """`allies` are the seats whose roles the rules tell this player, their own among them."""
    seat, named = phone.state["you"]["seat"], set()
    for update, board in before_the_end(phone):
        assert "reveal" not in update
        named |= roles_named(update, seat)
        if update.get("secrets", {}).get("hand"):
            assert seat in (board["president"], board["chancellor"])
    assert named == allies

    admin = {}
    for message in phone.received:
        for fact in message.get("log", ()):
            admin |= {key: fact[key] for key in ("president", "chancellor") if key in fact}
            if fact["type"] in ("hand_dealt", "peeked", "party_seen"):
                holder = "chancellor" if len(fact.get("cards", ())) == 2 else "president"
                assert admin[holder] == seat
            elif fact["type"] == "acted":
                assert fact["seat"] in allies
            elif fact["type"] == "voted" and not is_public(fact):
                assert fact["voter"] == seat
            elif fact["type"] == "detected":
                assert phone.state["secrets"]["role"] == "detective"
