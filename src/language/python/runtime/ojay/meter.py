"""The time and the memory of one call."""

import os
import sys

COUNTS = "OJAY_COUNT" in os.environ
if COUNTS:
    import tracemalloc

if sys.platform == "win32":
    from .windows import Stopwatch, usage

else:
    import resource
    import time

    class Stopwatch:
        def __init__(self) -> None:
            self.cpu = time.process_time_ns()

        def nanoseconds(self) -> int:
            return time.process_time_ns() - self.cpu

    # `getrusage` would start at the size of the parent.
    STATUS = os.open("/proc/self/status", os.O_RDONLY) if sys.platform == "linux" else None

    def usage() -> tuple[int, int, int]:
        """The bytes that are resident (0 if unknown), the most that ever were, and all that were ever touched."""
        used = resource.getrusage(resource.RUSAGE_SELF)
        touched = used.ru_minflt * resource.getpagesize()
        if STATUS is None:
            return 0, used.ru_maxrss, touched
        status = os.pread(STATUS, 4096, 0)
        _, peak, _, _, now, _ = status[status.find(b"VmHWM:") :].split(None, 5)
        return int(now) << 10, int(peak) << 10, touched


class Meter:
    """Measures the block of a `with`. Tracing each allocation would slow a solution several times,
    so memory is how far the process grew, unless ojay asks for a count."""

    nanoseconds = 0
    memory = 0
    # The index of the design call that is running.
    call: int | None = None

    def __enter__(self) -> None:
        self.before = usage()
        if COUNTS:
            tracemalloc.start()
        self.stopwatch = Stopwatch()

    def __exit__(self, *_: object) -> None:
        self.nanoseconds = self.stopwatch.nanoseconds()
        if COUNTS:
            self.memory = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            return
        start, earlier_peak, earlier_touched = self.before
        _now, peak, touched = usage()
        # Below an earlier case's peak, only the pages that this case touched tell its own.
        is_exact = start > 0 and peak > earlier_peak
        self.memory = max(0, peak - start if is_exact else min(peak - start, touched - earlier_touched))
