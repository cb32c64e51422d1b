"""Two contracts that import-linter lacks. pyproject.toml names them."""

import ast
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from importlib.util import find_spec
from pathlib import Path

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output

ROOT = "turncoat"


class FaultList(Contract):
    def faults(self, graph: ImportGraph) -> Iterator[str]:
        raise NotImplementedError

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        faults = sorted(self.faults(graph))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class NoCircles(FaultList):
    """Unlike `acyclic_siblings`, this also finds a circle through a package's `__init__`."""

    allowed_within = fields.ListField(subfield=fields.StringField())

    def faults(self, graph: ImportGraph) -> Iterator[str]:
        for package in self.allowed_within:
            graph.squash_module(package)
        imports = {m: graph.find_modules_directly_imported_by(m) - {m} for m in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            yield " -> ".join(reversed(error.args[1]))


class NoPrivateImports(FaultList):
    """A module or name that starts with `_` is for the package that it is in, and those below."""

    def faults(self, graph: ImportGraph) -> Iterator[str]:
        source = Path(find_spec(ROOT).origin).parent
        for path in source.rglob("*.py"):
            package = path.relative_to(source.parent).parent.parts
            for name in imported_names(path):
                parts = tuple(name.split("."))
                for place in (n for n, part in enumerate(parts) if is_private(part)):
                    home = parts[: max(place, 1)]
                    if source.parent.joinpath(*home).with_suffix(".py").is_file():
                        home = home[:-1]
                    if package[: len(home)] != home:
                        yield f"{path.relative_to(source.parent)} imports {name}"


def is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


def imported_names(path: Path) -> Iterator[str]:
    """In full, since ruff forbids relative imports."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
