"""The time and the memory of one call."""

import os
import sys
import time

if sys.platform == "linux":
    STATUS = os.open("/proc/self/status", os.O_RDONLY)

    def resident() -> tuple[int, int]:
        """The bytes that are resident now, and the most that ever were."""
        status = os.pread(STATUS, 4096, 0)
        _, peak, _, _, now, _ = status[status.find(b"VmHWM:") :].split(None, 5)
        return int(now) << 10, int(peak) << 10

elif sys.platform == "darwin":
    import resource

    def resident() -> tuple[int, int]:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak, peak

else:

    def resident() -> tuple[int, int]:
        return 0, 0


class Meter:
    """Measures the block of a `with`. Tracing each allocation would slow a solution several times,
    so memory is how far the process grew."""

    nanoseconds = 0
    memory = 0
    # The index of the design call that is running.
    call: int | None = None

    def __enter__(self) -> None:
        self.before = resident()
        self.started = time.process_time_ns()

    def __exit__(self, *_: object) -> None:
        self.nanoseconds = time.process_time_ns() - self.started
        (now, peak), (start, earlier_peak) = resident(), self.before
        self.memory = max(0, (peak if peak > earlier_peak else now) - start)
