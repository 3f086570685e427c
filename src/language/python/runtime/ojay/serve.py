"""The loop that answers requests, and every way out of it."""

from __future__ import annotations
import __future__

import gc
import io
import marshal
import os
import sys
import time

from . import implicit
from .failure import Failure, details, syntax_error
from .shapes import Caller
from .values import parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import NoReturn

MARK = b"\0ojay\0\n"
# Endless recursion must be stopped before it reaches the memory limit.
BYTES_A_CALL = 1500
# After a case this large, its cycles are freed, so that the next case does not pay for them.
COLLECTED_BYTES = 8 << 20
LARGE_REQUEST_BYTES = 16 << 10


if sys.platform == "win32":
    from .windows import start_thread

else:
    import _thread

    def start_thread(run: Callable[[], None], stack: int) -> None:
        _thread.stack_size(stack & -(1 << 16))
        _thread.start_new_thread(run, ())


class Channel:
    """Takes standard input and output. The solution gets an empty input, and prints to error."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb", 64 << 10)
        self.replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.prints = io.BufferedWriter(io.FileIO(os.dup(2), "w"))
        self.marks = io.FileIO(os.dup(2), "w")
        self.text = io.TextIOWrapper(self.prints, "utf-8", "backslashreplace", "\n", write_through=True)
        sys.stdout = sys.stderr = self.text

    def send(self, line: str) -> None:
        self.replies.write(line.encode() + b"\n")
        self.replies.flush()

    def flush_prints(self) -> None:
        if not self.prints.closed:
            self.prints.flush()

    def end_case(self, reply: str) -> None:
        self.flush_prints()
        self.marks.write(MARK)
        self.send(reply)


def main(runtime: str, build: str = "", shown_as: str = "") -> None:
    source = read(build, "solution.py").decode()
    if not os.path.exists(os.path.join(build, "plan.json")):
        try:
            compile_solution(source, shown_as)
        except Failure as failure:
            sys.stdout.buffer.write(details(failure, shown_as, None).encode())
        return
    channel = Channel()
    modules, packages = marshal.loads(read(runtime, "prepared"))
    sys.path.extend(path for path in packages if path not in sys.path)
    sys.setrecursionlimit(max(1000, int(os.environ["OJAY_MEMORY"]) // BYTES_A_CALL))
    caller = Caller(parse(read(build, "plan.json")))
    start_thread(lambda: serve(channel, caller, source, shown_as, modules), int(os.environ["OJAY_STACK"]))
    # A print must be seen even if the solution never returns.
    while True:
        time.sleep(0.05)
        channel.flush_prints()


def serve(channel: Channel, caller: Caller, source: str, shown_as: str, modules: dict[str, str]) -> NoReturn:
    channel.send("ready")
    meter = caller.meter
    try:
        code = compile_solution(source, shown_as)
        module = sys.modules["solution"] = type(sys)("solution")
        vars(module).update(implicit.names_for(code, source, modules), **caller.given())
        exec(code, vars(module))
        caller.load(module)
        for request in channel.requests:
            if len(request) > LARGE_REQUEST_BYTES:
                meter.pause_collector()
            answer = caller.answer(parse(request))
            channel.end_case(f"ok {meter.nanoseconds} {meter.memory} {answer}")
            if meter.memory > COLLECTED_BYTES:
                gc.collect()
    except BaseException as error:
        channel.end_case("fail " + details(error, shown_as, meter.call))
    finally:
        os._exit(0)


def compile_solution(source: str, shown_as: str) -> CodeType:
    try:
        # The site's version does not evaluate annotations either.
        code: CodeType = compile(source, shown_as, "exec", __future__.annotations.compiler_flag, dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise syntax_error(error) from None
    return code


def read(folder: str, name: str) -> bytes:
    with open(os.path.join(folder, name), "rb") as file:
        return file.read()
