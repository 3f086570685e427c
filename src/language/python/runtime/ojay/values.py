"""Between JSON and the values that a solution takes and returns. A type is the site's word for it."""

from __future__ import annotations

import _json

from . import nodes
from .failure import Failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

# For each kind of node, how to read it and how to write it.
NODES: dict[str, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = {
    "ListNode": (nodes.read_list, lambda head: nodes.values_of(nodes.chain(head))),
    "TreeNode": (nodes.read_tree, lambda root: nodes.values_of(nodes.levels(root))),
    "NodeValue": (lambda value: value, lambda node: None if node is None else node.val),
    "NaryNode": (nodes.read_nary, nodes.write_nary),
    "GraphNode": (nodes.read_graph, nodes.write_graph),
    "RandomNode": (nodes.read_random, nodes.write_random),
    "NextNode": (lambda values: nodes.read_tree(values, nodes.NextNode), nodes.write_next),
    "QuadNode": (lambda value: value, nodes.write_quad),
    "NestedInteger": (nodes.read_nested, nodes.write_nested),
}
PLAIN = {"any", "integer", "long", "double", "character", "string"}
FLOATS = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
MOST_NESTING = 1000
SMALL = 1 << 64


class ScannerOptions:
    """What `json` would pass to its scanner."""

    strict = True
    object_hook = object_pairs_hook = None
    parse_int = int
    parse_float = parse_constant = float


SCAN = _json.make_scanner(ScannerOptions)  # type: ignore[arg-type]


def parse(json: bytes) -> Any:
    return SCAN(json.decode(), 0)[0]


def has_nodes(types: list[str]) -> bool:
    return any(ty.rstrip("[]") in NODES for ty in types)


def arguments(plain: list[Any], types: list[str]) -> list[Any]:
    values = [decode(value, ty) for value, ty in zip(plain, types, strict=True)]
    if "NodeValue" in types:
        tree = [node for node in nodes.levels(values[types.index("TreeNode")]) if node is not None]
        for at, ty in enumerate(types):
            if ty == "NodeValue":
                values[at] = next(node for node in tree if node.val == plain[at])
    return values


def decode(value: Any, ty: str) -> Any:
    if ty.rstrip("[]") not in NODES:
        return value
    return [decode(item, ty[:-2]) for item in value] if ty.endswith("[]") else NODES[ty][0](value)


def encode(value: Any, ty: str = "any", depth: int = 0) -> str:
    """Writes what the solution gave, even if it is not of type `ty`: judging that is ojay's job."""
    if type(value) is int and ty in PLAIN and -SMALL < value < SMALL:
        return repr(value)
    if ty == "any" and type(value).__name__ in NODES:
        ty = type(value).__name__
    if ty in NODES:
        return encode(plain_node(value, ty))
    if ty == "boolean":
        # The site takes any value for its truth, as in `return n % 4` or `return re.fullmatch(p, s)`.
        value = bool(value)
    if value is None or ty == "void":
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        if value.bit_length() > 1000:
            raise Failure("huge-integer", bits=value.bit_length())
        return int.__repr__(value)
    if isinstance(value, float):
        return FLOATS.get(text := float.__repr__(value), text)
    if isinstance(value, str):
        return _json.encode_basestring(whole_characters(value))
    if isinstance(value, dict) or not hasattr(value, "__iter__"):
        raise Failure("answer-type", wanted=ty, found=type(value).__name__)
    if depth > MOST_NESTING:
        raise Failure("list-cycle")
    item_type = ty[:-2] if ty.endswith("[]") else "any"
    if depth == 0 and ty.rstrip("[]") in PLAIN and (plain := plain_json(value)):
        return plain
    return "[" + ",".join([encode(item, item_type, depth + 1) for item in value]) + "]"


def plain_json(value: Any) -> str | None:
    """The quick way, through `json`'s encoder. `None` where the value has anything but lists and plain values."""
    write = _json.make_encoder({}, refuse, _json.encode_basestring, None, ":", ",", False, False, True)
    try:
        text = "".join(write(value, 0))
        text.encode()
    except (TypeError, ValueError):
        return None
    return None if "{" in text else text


def refuse(value: Any) -> NoReturn:
    raise TypeError(value)


def whole_characters(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise Failure("lone-surrogate") from None
    return text


def plain_node(value: Any, ty: str) -> Any:
    try:
        # The site takes an empty list for no node.
        return NODES[ty][1](None if isinstance(value, list) and not value else value)
    except (AttributeError, TypeError) as error:
        raise Failure("malformed-node", wanted=ty, text=str(error)) from None
