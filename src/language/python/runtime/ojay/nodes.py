"""The site's node classes, and their forms as plain lists."""

from __future__ import annotations

from .failure import Failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Trees may share subtrees, so only a count tells that an answer has no end.
MOST_NODES = 1 << 21


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"


class NaryNode:
    def __init__(self, val: Any = None, children: Any = None) -> None:
        self.val = val
        self.children = [] if children is None else children


class GraphNode:
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class RandomNode:
    def __init__(self, x: Any, next: Any = None, random: Any = None) -> None:
        self.val = int(x)
        self.next = next
        self.random = random


class NextNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None, next: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right
        self.next = next


class QuadNode:
    def __init__(
        self,
        val: Any = False,
        isLeaf: Any = False,
        topLeft: Any = None,
        topRight: Any = None,
        bottomLeft: Any = None,
        bottomRight: Any = None,
    ) -> None:
        self.val = val
        self.isLeaf = isLeaf
        self.topLeft = topLeft
        self.topRight = topRight
        self.bottomLeft = bottomLeft
        self.bottomRight = bottomRight


class NestedInteger:
    def __init__(self, value: int | None = None) -> None:
        self._integer = value
        self._list: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self._integer is not None

    def getInteger(self) -> int | None:
        return self._integer

    def setInteger(self, value: int) -> None:
        self._integer = value

    def getList(self) -> list[NestedInteger]:
        return self._list

    def add(self, elem: NestedInteger) -> None:
        self._integer = None
        self._list.append(elem)


def read_list(values: list[int], tail: Any = None) -> Any:
    for value in reversed(values):
        tail = ListNode(value, tail)
    return tail


def read_tree(values: list[int | None], make: Any = TreeNode) -> Any:
    nodes = [None if value is None else make(value) for value in values]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left = next(children, None)
        node.right = next(children, None)
    return nodes[0] if nodes else None


def read_nary(values: list[int | None]) -> Any:
    nodes = [NaryNode(value) for value in values[:1]]
    parent = 0
    for value in values[2:]:
        if value is None:
            parent += 1
        else:
            nodes[parent].children.append(child := NaryNode(value))
            nodes.append(child)
    return nodes[0] if nodes else None


def read_graph(neighbors: list[list[int]]) -> Any:
    nodes = [GraphNode(index + 1) for index in range(len(neighbors))]
    for node, values in zip(nodes, neighbors, strict=True):
        node.neighbors = [nodes[value - 1] for value in values]
    return nodes[0] if nodes else None


def read_random(pairs: list[list[Any]]) -> Any:
    nodes = [RandomNode(value) for value, _ in pairs]
    for node, after, (_, index) in zip(nodes, [*nodes[1:], None], pairs, strict=False):
        node.next = after
        node.random = None if index is None else nodes[index]
    return nodes[0] if nodes else None


def read_nested(value: Any) -> NestedInteger:
    if isinstance(value, int):
        return NestedInteger(value)
    nested = NestedInteger()
    nested.getList().extend(map(read_nested, value))
    return nested


def chain(node: Any) -> list[Any]:
    """The nodes that `next` leads through."""
    nodes: list[Any] = []
    while node is not None and len(nodes) <= MOST_NODES:
        nodes.append(node)
        node = node.next
    check_count(nodes)
    return nodes


def levels(root: Any) -> list[Any]:
    """A binary tree's nodes and gaps, level by level."""
    nodes = [root]
    for node, _ in zip(nodes, range(MOST_NODES), strict=False):
        if node is not None:
            nodes += node.left, node.right
    check_count(nodes)
    return nodes


def graph(start: Any) -> list[Any]:
    """The nodes that can be reached from `start`."""
    nodes = [] if start is None else [start]
    seen = {id(start)}
    for node in nodes:
        for neighbor in node.neighbors:
            if id(neighbor) not in seen:
                seen.add(id(neighbor))
                nodes.append(neighbor)
    return nodes


def values_of(nodes: list[Any]) -> list[Any]:
    """Without the gaps at the end."""
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def write_nary(root: Any) -> list[Any]:
    nodes = [root, None]
    for node in nodes:
        if node is not None:
            nodes += *(node.children or ()), None
            check_count(nodes)
    return values_of(nodes)


def write_graph(start: Any) -> list[Any]:
    nodes = sorted(graph(start), key=lambda node: node.val)
    if [node.val for node in nodes] != list(range(1, len(nodes) + 1)):
        raise Failure("graph-numbering")
    return [values_of(list(node.neighbors)) for node in nodes]


def write_random(head: Any) -> list[Any]:
    nodes = chain(head)
    indices = {id(None): None} | {id(node): index for index, node in enumerate(nodes)}
    if any(id(node.random) not in indices for node in nodes):
        raise Failure("random-outside")
    return [[node.val, indices[id(node.random)]] for node in nodes]


def write_next(first: Any) -> list[Any]:
    nodes: list[Any] = []
    while first is not None:
        level = chain(first)
        nodes += *level, None
        check_count(nodes)
        first = next((child for node in level for child in (node.left, node.right) if child is not None), None)
    return values_of(nodes)


def write_quad(root: Any) -> list[Any]:
    nodes = [root]
    for node in nodes:
        if node is not None:
            nodes += node.topLeft, node.topRight, node.bottomLeft, node.bottomRight
            check_count(nodes)
    return [None if node is None else [int(bool(node.isLeaf)), int(bool(node.val))] for node in nodes]


def write_nested(nested: Any) -> Any:
    return nested.getInteger() if nested.isInteger() else [write_nested(item) for item in nested.getList()]


def check_count(nodes: list[Any]) -> None:
    if len(nodes) > MOST_NODES:
        raise Failure("node-cycle")
