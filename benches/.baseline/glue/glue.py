"""Readers and printers for the generated mains."""

import builtins
import json


class ListNode:
    def __init__(self, val: int = 0, next: "ListNode | None" = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None) -> None:
        self.val = val
        self.left = left
        self.right = right


# A solution uses them without an import, as on the site.
builtins.ListNode = ListNode
builtins.TreeNode = TreeNode


def read() -> object:
    return json.loads(input())


def read_list_node() -> ListNode | None:
    head = None
    for val in reversed(read()):
        head = ListNode(val, head)
    return head


def read_tree_node() -> TreeNode | None:
    nodes = [None if val is None else TreeNode(val) for val in read()]
    children = iter(nodes[1:])
    for parent in filter(None, nodes):
        parent.left = next(children, None)
        parent.right = next(children, None)
    return nodes[0] if nodes else None


def write(value: object) -> None:
    print(json.dumps(value, separators=(",", ":")))


def write_list_node(head: ListNode | None) -> None:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    write(values)


def write_tree_node(root: TreeNode | None) -> None:
    nodes = [root]
    for node in nodes:
        if node:
            nodes += [node.left, node.right]
    while nodes and nodes[-1] is None:
        nodes.pop()
    write([node.val if node else None for node in nodes])
