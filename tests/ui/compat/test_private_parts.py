"""Only ui/compat/ may import, use or override a private part of Textual or Rich."""

import ast
import inspect
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

import dnieper_tui

PACKAGE = Path(dnieper_tui.__file__).parent
LIBRARIES = ("textual", "rich")
NAMED_TUPLES = {"_replace", "_asdict", "_fields", "_field_defaults", "_make"}


def is_private(name):
    return name.startswith("_") and not name.endswith("_")


def defined_in(tree):
    """The private names that some code gives to its functions, classes, variables and attributes."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
            case ast.Name(name, ast.Store()) | ast.Attribute(ast.Name("self"), name, ast.Store()):
                names.add(name)
    return set(filter(is_private, names))


@cache
def defined_in_module(name):
    classes = ast.parse(inspect.getsource(import_module(name))).body
    return {node.name: defined_in(node) for node in classes if isinstance(node, ast.ClassDef)}


def private_uses(tree, namespace):
    """A private attribute is taken for a library's unless the module, or a class it extends, defines it."""
    found, ours = set(), defined_in(tree) | NAMED_TUPLES
    for node in tree.body:
        for base in namespace[node.name].__mro__[1:] if isinstance(node, ast.ClassDef) else ():
            if base.__module__.startswith(LIBRARIES):
                found |= defined_in(node) & defined_in_module(base.__module__)[base.__name__]
            elif base.__module__.startswith("dnieper_tui") and ".compat." not in base.__module__:
                ours |= defined_in_module(base.__module__)[base.__name__]
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name) if is_private(name) and name not in ours:
                found.add(name)
            case ast.ImportFrom(module=module, level=0) if module.startswith(LIBRARIES):
                found |= set(filter(is_private, [*module.split("."), *(each.name for each in node.names)]))
            case ast.Import():
                parts = [each.name.split(".") for each in node.names if each.name.startswith(LIBRARIES)]
                found |= {part for each in parts for part in each if is_private(part)}
    return found


def test_no_other_module_uses_a_private_part():
    found = {}
    for path in PACKAGE.rglob("*.py"):
        parts, source = path.relative_to(PACKAGE.parent).with_suffix("").parts, path.read_text("utf-8")
        if "compat" not in parts and ("ui" in parts or "rich" in source):
            found[parts] = private_uses(ast.parse(source), vars(import_module(".".join(parts))))
    assert len(found) > 50
    assert {parts: uses for parts, uses in found.items() if uses} == {}


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("from textual._compositor import Compositor", "_compositor"),
        ("import rich._loop", "_loop"),
        ("from textual.keys import _character_to_key", "_character_to_key"),
        ("def colour(console): console._color_system = None", "_color_system"),
        ("class Ours(App):\n  def write(self): self._driver.write('')", "_driver"),
        ("class Ours(App):\n  def _handle_exception(self, error): pass", "_handle_exception"),
        ("class Ours(App):\n  def stop(self): self._exit = True", "_exit"),
    ],
)
def test_each_kind_of_use_is_found(code, name):
    code, namespace = f"from textual.app import App\n{code}", {}
    exec(code, namespace)
    assert private_uses(ast.parse(code), namespace) == {name}
