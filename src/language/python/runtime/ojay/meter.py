"""The time and the memory of one call."""

import gc
import os
import sys

COUNTS = "OJAY_COUNT" in os.environ
if COUNTS:
    import tracemalloc

if sys.platform == "win32":
    from .windows import Stopwatch, touched, usage

else:
    import resource
    import time

    PAGE_BYTES = resource.getpagesize()
    # `getrusage` would start at the size of the parent.
    STATUS = os.open("/proc/self/status", os.O_RDONLY) if sys.platform == "linux" else None

    class Stopwatch:
        def start(self) -> None:
            self.cpu = time.process_time_ns()

        def nanoseconds(self) -> int:
            return time.process_time_ns() - self.cpu

    def touched() -> int:
        """All the bytes that were ever touched."""
        return resource.getrusage(resource.RUSAGE_SELF).ru_minflt * PAGE_BYTES

    def usage() -> tuple[int, int]:
        """The bytes that are resident (0 if unknown), and the most that ever were."""
        if STATUS is None:
            return 0, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        status = os.pread(STATUS, 4096, 0)
        _, peak, _, _, now, _ = status[status.find(b"VmHWM:") :].split(None, 5)
        return int(now) << 10, int(peak) << 10


class Meter:
    """Measures the block of a `with`. Tracing each allocation would slow a solution several times,
    so memory is how far the process grew, unless ojay asks for a count."""

    nanoseconds = 0
    memory = 0
    # The index of the design call that is running.
    call: int | None = None
    # Reading `usage` takes longer than a small case, so it is read only after a new page was touched.
    last_touched = 0
    last_usage = (0, 0)

    def __init__(self) -> None:
        self.stopwatch = Stopwatch()
        self.is_collector_paused = False

    def pause_collector(self) -> None:
        """Until the next call. It would walk a large input again and again while that is made, and find nothing."""
        self.is_collector_paused = gc.isenabled()
        gc.disable()

    def __enter__(self) -> None:
        if self.is_collector_paused:
            self.is_collector_paused = False
            # This takes the input out of the young generations, which the solution would otherwise pay for.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
        self.refresh()
        if COUNTS:
            tracemalloc.start()
        self.stopwatch.start()

    def __exit__(self, *_: object) -> None:
        self.nanoseconds = self.stopwatch.nanoseconds()
        if COUNTS:
            self.memory = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            return
        start, earlier_peak = self.last_usage
        newly_touched = self.refresh()
        self.memory = 0
        if newly_touched:
            _now, peak = self.last_usage
            # Below an earlier case's peak, only the pages that this case touched tell its own.
            is_exact = start > 0 and peak > earlier_peak
            self.memory = max(0, peak - start if is_exact else min(peak - start, newly_touched))

    def refresh(self) -> int:
        """Gives the bytes that were touched since the last time."""
        more = touched() - self.last_touched
        if more:
            self.last_touched += more
            self.last_usage = usage()
        return more
