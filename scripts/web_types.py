"""Write what the browser client takes from the server: its types, and some of its English."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from msgspec import NODEFAULT, inspect

from turncoat.dialects.native.commands import PROTOCOL, AnyCommand
from turncoat.dialects.native.messages import AnyMessage
from turncoat.games.catalogue import BUILT_IN, GAMES, descriptors
from turncoat.games.rules import Rules, Setup

WEB = Path(__file__).parents[1] / "src" / "turncoat" / "web"
HEADER = "// Written by scripts/web_types.py from the server's types. Do not edit.\n"
SCALARS = {
    inspect.AnyType: "any",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Declarations:
    """One file's types. A Struct becomes an interface when it is first mentioned."""

    def __init__(self, sent_by_client: Iterable[type] = ()) -> None:
        self.sent_by_client = set(sent_by_client)
        self.names: dict[type, str] = {}
        self.lines = [HEADER]

    def export(self, name: str, annotation: Any) -> None:
        if (spelled := self.spell(inspect.type_info(annotation))) != name:
            self.lines.append(f"export type {name} = {spelled};\n")

    def spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return self.spell(kind.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.UnionType():
                return " | ".join(map(self.spell, kind.types))
            case inspect.CollectionType():
                return f"Array<{self.spell(kind.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<{self.spell(kind.key_type)}, {self.spell(kind.value_type)}>"
            case inspect.StructType():
                return self.names.get(kind.cls) or self.declare(kind)
        return SCALARS[type(kind)]

    def declare(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__
        assert name not in self.names.values(), f"two types are called {name}"
        self.names[struct.cls] = name
        omits = struct.cls.__struct_config__.omit_defaults or struct.cls in self.sent_by_client
        members = [f'{struct.tag_field}: "{struct.tag}"'] if struct.tag else []
        for field in struct.fields:
            unset = field.default is NODEFAULT and field.default_factory is NODEFAULT
            mark = "?" if not field.required and (omits or unset) else ""
            members.append(f"{field.encode_name}{mark}: {self.spell(field.type)}")
        if struct.array_like:
            self.lines.append(f"export type {name} = [{', '.join(members)}];\n")
        else:
            body = "".join(f"  {member};\n" for member in members)
            self.lines.append(f"export interface {name} {{\n{body}}}\n")
        return name


def options_of(rules: Rules) -> type:
    return type(rules.options(rules.players[0], Setup()))


def declared_messages(rules: Rules) -> Iterator[tuple[str, str]]:
    """The English of a game's options and of its phrases."""
    options = inspect.type_info(options_of(rules))
    assert isinstance(options, inspect.StructType)
    for field in options.fields:
        assert isinstance(field.type, inspect.Metadata), f"{field.name} has no title"
        schema = field.type.extra_json_schema or {}
        if not schema.get("hidden"):
            yield f"{rules.name}.option.{field.name}", schema["title"]
            yield f"{rules.name}.option.{field.name}.help", schema["description"]
    for key, phrasing in descriptors()[rules.name].phrases.items():
        yield f"phrase.{key}", phrasing.text
        if rules.neutral and (text := rules.neutral.reword(phrasing.text)) != phrasing.text:
            yield f"{rules.neutral.name}:phrase.{key}", text


def english(rules: Rules) -> tuple[Path, str]:
    path = WEB / "games" / rules.name / "locales" / "en.json"
    messages = json.loads(path.read_text(encoding="utf-8")) | dict(declared_messages(rules))
    return path, json.dumps(messages, ensure_ascii=False, indent=2) + "\n"


def messages(language: str) -> dict[str, Any]:
    """The shared messages and those of the built-in games."""
    paths = sorted(WEB.glob(f"**/locales/{language}.json"))
    return {k: v for path in paths for k, v in json.loads(path.read_bytes()).items()}


def files() -> dict[Path, str]:
    protocol = Declarations(sent_by_client=AnyCommand.__args__)
    protocol.lines.append(f"export type Protocol = {PROTOCOL};\n")
    protocol.export("AnyCommand", AnyCommand)
    protocol.export("AnyMessage", AnyMessage)
    written = {WEB: protocol}
    built_in = [GAMES[name] for name in BUILT_IN]
    for rules in built_in:
        game = written[WEB / "games" / rules.name] = Declarations()
        game.export("Options", options_of(rules))
        for part in ("board", "secrets", "reveal", "move", "fact"):
            game.export(part.title(), getattr(rules, part))
    types = {folder / "protocol.d.ts": "\n".join(file.lines) for folder, file in written.items()}
    return types | dict(map(english, built_in))


if __name__ == "__main__":
    for path, text in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
