"""Find the habits that make code hard to read and that ruff does not look for.

It reports vague variable names, arithmetic on truth values, slices used as conditions, and
assignments inside a chain of comparisons. It knows truth values by the types that mypy infers.
"""

import argparse
import ast
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from mypy import build
from mypy.main import process_options
from mypy.server.subexpr import get_subexpressions
from mypy.types import Instance, LiteralType, Type, get_proper_type

SOURCE_FOLDERS = ("game", "web", "tools")
VAGUE_LOOP_NAMES = {"each", "thing"}
SHORT_LOOP_NAMES = {"_", "x", "y"}  # These are the only loop variables that may be one letter long.
ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.LShift, ast.Pow)

# The first line and column of an expression, and its last line and column.
Span = tuple[int, int, int | None, int | None]


def _is_bool(inferred: Type | None) -> bool:
    proper = get_proper_type(inferred)
    if isinstance(proper, LiteralType):
        proper = proper.fallback
    return isinstance(proper, Instance) and proper.type.fullname == "builtins.bool"


def truth_values(paths: Sequence[str]) -> dict[str, set[Span]]:
    """Return, for each Python file under these paths, where its expressions of type bool are."""
    sources, options = process_options(list(paths))
    options.export_types = options.preserve_asts = True
    options.incremental, options.cache_dir = False, os.devnull
    result = build.build(sources, options)
    return {
        str(source.path): {
            (node.line, node.column, node.end_line, node.end_column)
            for node in get_subexpressions(result.files[source.module])
            if _is_bool(result.types.get(node))
        }
        for source in sources
    }


def _used_as_numbers(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.BinOp(left, operator, right) if isinstance(operator, ARITHMETIC):
            return [left, right]
        case ast.AugAssign(_, operator, value) if isinstance(operator, ARITHMETIC):
            return [value]
        case ast.UnaryOp(ast.USub(), operand):
            return [operand]
        case ast.Call(ast.Name("sum"), [ast.GeneratorExp(element) | ast.ListComp(element)]):
            return [element]
        case ast.Subscript(ast.Tuple() | ast.List() | ast.Constant(), index):
            return [index]
        case ast.Slice(lower, upper):
            return [bound for bound in (lower, upper) if bound]
    return []


def _conditions(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.If(test) | ast.IfExp(test) | ast.While(test) | ast.UnaryOp(ast.Not(), test):
            return [test]
        case ast.Call(ast.Name("bool"), [test]):
            return [test]
        case ast.comprehension(ifs=tests) | ast.BoolOp(values=tests):
            return tests
    return []


def _vague_names(node: ast.AST) -> Iterator[ast.Name | ast.arg]:
    if isinstance(node, ast.arg) and node.arg == "it":
        yield node
    if isinstance(node, ast.Name) and node.id == "it" and isinstance(node.ctx, ast.Store):
        yield node
    if isinstance(node, ast.For | ast.comprehension):
        for name in ast.walk(node.target):
            if isinstance(name, ast.Name):
                is_too_short = len(name.id) == 1 and name.id not in SHORT_LOOP_NAMES
                if is_too_short or name.id in VAGUE_LOOP_NAMES:
                    yield name


def faults_in(source: str, bools: set[Span]) -> Iterator[tuple[int, str]]:
    """Yield the line number and a description of each fault in one file."""
    for node in ast.walk(ast.parse(source)):
        for name in _vague_names(node):
            yield name.lineno, "vague name"
        for number in _used_as_numbers(node):
            if (
                number.lineno,
                number.col_offset,
                number.end_lineno,
                number.end_col_offset,
            ) in bools:
                yield number.lineno, "arithmetic on a truth value"
        for test in _conditions(node):
            if isinstance(test, ast.Subscript) and isinstance(test.slice, ast.Slice):
                yield test.lineno, "slice as a condition"
        if isinstance(node, ast.Compare) and len(node.ops) > 1:
            for part in ast.walk(node):
                if isinstance(part, ast.NamedExpr):
                    yield part.lineno, "assignment inside a chain of comparisons"


def faults(paths: Sequence[str] = SOURCE_FOLDERS) -> list[str]:
    found = []
    for path, bools in sorted(truth_values(paths).items()):
        source = Path(path).read_text(encoding="utf-8")
        lines = source.split("\n")
        for number, fault in sorted(set(faults_in(source, bools))):
            found.append(f"{path}:{number}: {fault}: {lines[number - 1].strip()}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.check_style", description=__doc__)
    parser.add_argument("paths", nargs="*", default=SOURCE_FOLDERS)
    found = faults(parser.parse_args().paths)
    print(*found, f"{len(found)} to put right.", sep="\n")
    sys.exit(1 if found else 0)


if __name__ == "__main__":
    main()
