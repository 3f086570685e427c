"""Finds a solution's class and methods as the site does: by name, wherever they come from."""

from __future__ import annotations

from .failure import Failure
from .values import arguments, has_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The flag of a code object that takes `*args`.
VARIADIC = 4


class Method:
    """A method or the constructor, from its part of the plan."""

    def __init__(self, planned: list[Any]) -> None:
        self.site_name: str = planned[0]
        self.name: str = planned[1]
        self.params: list[str] = planned[2]
        self.returns: str = planned[3]
        self.declared_params: list[str] = planned[4]
        self.takes_nodes = has_nodes(self.params)

    def arguments(self, plain: list[Any]) -> list[Any]:
        return arguments(plain, self.params) if self.takes_nodes else plain


def find_class(module: object, name: str, constructor: Method) -> Any:
    found = getattr(module, name, None)
    if found is None:
        raise Failure("no-class", **{"class": name})
    if isinstance(found, type):
        check_arity(found.__init__, 1, constructor)  # type: ignore[misc]
    return found


def check_methods(instance: object, class_name: str, methods: list[Method]) -> None:
    """Takes an instance, since a constructor may assign methods too."""
    for method in methods:
        found: Any = getattr(instance, method.name, None)
        if not callable(found):
            raise Failure("no-method", name=method.name, **{"class": class_name})
        check_arity(getattr(found, "__func__", found), int(hasattr(found, "__func__")), method)


def check_arity(function: Any, bound: int, method: Method) -> None:
    """`bound` counts the `self` that Python passes. What is not a plain function is simply called."""
    if not isinstance(function, type(check_arity)):
        return
    most = function.__code__.co_argcount - bound
    least = most - len(function.__defaults__ or ())
    given = len(method.params)
    if given < least or (given > most and not function.__code__.co_flags & VARIADIC):
        raise Failure("wrong-arity", name=method.name, found=max(most, 0), wanted=method.declared_params)
