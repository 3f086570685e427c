"""Calls a solution as its plan says, and gives the answer as JSON."""

from __future__ import annotations

from . import hidden, nodes
from .entry import Method, check_methods, find_class
from .failure import Failure
from .meter import Meter
from .values import NODES, encode, plain_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The kinds of node that a solution must copy, each with a way to find them all.
COPIED = {"GraphNode": nodes.graph, "RandomNode": nodes.chain}
IMMUTABLE = {type(None), bool, int, float, str}
DECLARED = {"void": type(None), "boolean": bool, "integer": int, "long": int, "double": float, "string": str}


class Caller:
    def __init__(self, plan: list[Any]) -> None:
        self.shape: str = plan[0]
        self.changed: int = plan[1]
        self.class_name: str = plan[2]
        self.constructor = Method(plan[3])
        self.methods = [Method(method) for method in plan[4]]
        self.by_name = {method.site_name: method for method in self.methods}
        self.takes_nodes = any(method.takes_nodes for method in (self.constructor, *self.methods))
        self.meter = Meter()
        self.solution_class: Any = None
        self.is_checked = False

    def load(self, module: object) -> None:
        """Takes the solution's module, once it has run."""
        self.solution_class = find_class(module, self.class_name, self.constructor)

    def make(self, *values: Any) -> Any:
        instance = self.solution_class(*values)
        if not self.is_checked:
            check_methods(instance, self.class_name, self.methods)
            self.is_checked = True
        return instance

    def given(self) -> dict[str, object]:
        """The classes and functions that the site defines for this problem."""
        types = [
            ty.rstrip("[]") for method in (self.constructor, *self.methods) for ty in (*method.params, method.returns)
        ]
        kinds = ("NaryNode", "GraphNode", "RandomNode", "NextNode", "QuadNode")
        node = next((ty for ty in types if ty in kinds), None)
        given: dict[str, object] = {name: getattr(nodes, name) for name in ("ListNode", "TreeNode", "NestedInteger")}
        return given | ({"Node": getattr(nodes, node)} if node else {}) | hidden.GIVEN

    def answer(self, case: list[Any]) -> str:
        if self.shape == "design":
            return self.design(*case)
        if self.shape == "codec":
            return self.codec(*case)
        if self.shape == "NestedIterator":
            return self.iterator(case)
        if self.shape == "rand10":
            return self.draws(*case)
        if self.shape in hidden.CASES:
            result = hidden.CASES[self.shape](self.solve, *case)
            return encode(result, "boolean" if self.methods[0].returns == "boolean" else "any")
        return self.function(case, self.methods[0])

    def solve(self, *values: Any) -> Any:
        """Calls the one method of a fresh object, and measures that alone."""
        with self.meter:
            return getattr(self.make(), self.methods[0].name)(*values)

    def draws(self, count: int) -> str:
        with self.meter:
            draw = getattr(self.make(), self.methods[0].name)
            results = [draw() for _ in range(count)]
        return encode(results)

    def function(self, case: list[Any], method: Method) -> str:
        values = method.arguments(case)
        all_nodes = COPIED.get(method.returns) if method.params == [method.returns] else None
        originals = all_nodes(values[0]) if all_nodes else []
        result = self.solve(*values)
        if self.shape != "function":
            changed = encode(values[self.changed], method.params[self.changed])
            return changed if self.shape == "in-place" else f"[{encode(result)},{changed}]"
        if result is None and method.returns == "any" and not NODES.keys().isdisjoint(method.params):
            return "[]"
        answer = encode(result, method.returns)
        if all_nodes and result:
            if not set(map(id, originals)).isdisjoint(map(id, all_nodes(result))):
                raise Failure("shared-node")
            if encode(values[0], method.returns) != encode(case[0]):
                raise Failure("original-changed")
        return answer

    def design(self, names: list[str], plain: list[list[Any]]) -> str:
        methods = [self.constructor, *map(self.by_name.__getitem__, names[1:])]
        values = plain
        if self.takes_nodes:
            values = [method.arguments(given) for given, method in zip(plain, methods, strict=True)]
        results: list[Any] = [None] * len(methods)
        encoded: dict[int, str] = {}
        meter = self.meter
        with meter:
            meter.call = 0
            instance = self.make(*values[0])
            for index in range(1, len(methods)):
                meter.call = index
                result = results[index] = getattr(instance, methods[index].name)(*values[index])
                # Only what a later call could change is encoded on the solution's time.
                if type(result) not in IMMUTABLE:
                    encoded[index] = encode(result, methods[index].returns)
        meter.call = None
        if not encoded and self.are_as_declared(methods, results) and (text := plain_json(results)):
            return text
        answers = (encoded.get(at) or encode(results[at], method.returns) for at, method in enumerate(methods))
        return f"[{','.join(answers)}]"

    def are_as_declared(self, methods: list[Method], results: list[Any]) -> bool:
        """Whether each result is of its method's own type, and so needs no converting."""
        found = set(zip(methods, map(type, results), strict=True))
        return all(DECLARED.get(method.returns) is kind for method, kind in found)

    def codec(self, step: str, value: Any) -> str:
        steps = {"encode": self.methods[:1], "decode": self.methods[1:], "both": self.methods}[step]
        [value] = steps[0].arguments([value])
        with self.meter:
            instance = self.make()
            for method in steps:
                value = getattr(instance, method.name)(value)
        if step == "encode" and steps[0].returns == "string" and not isinstance(value, str):
            raise Failure("answer-type", wanted="string", found=type(value).__name__)
        return encode(value, steps[-1].returns)

    def iterator(self, case: list[Any]) -> str:
        values = self.constructor.arguments(case)
        items = []
        with self.meter:
            instance = self.make(*values)
            take, has_next = (getattr(instance, method.name) for method in self.methods)
            while has_next():
                items.append(take())
        return encode(items)
