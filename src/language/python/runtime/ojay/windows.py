"""What Python itself does not offer on Windows: the process's memory, a fine clock, and a large stack."""

import ctypes
import sys
import time

assert sys.platform == "win32"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PAGE_BYTES = 4096
TICK_NANOSECONDS = 16_000_000
CURRENT_PROCESS = ctypes.c_void_p(-1)
STACK_SIZE_IS_A_RESERVATION = 0x10000

kernel32 = ctypes.WinDLL("kernel32")
# A thread's function must stay alive for as long as it runs.
running: list[object] = []


class MemoryCounters(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("page_faults", ctypes.c_uint32),
        ("peak_resident", ctypes.c_size_t),
        ("resident", ctypes.c_size_t),
        ("others", ctypes.c_size_t * 6),
    )


class Stopwatch:
    """Windows counts CPU time in whole ticks, so up to a tick more than that, the time that passed is taken."""

    def start(self) -> None:
        self.cpu = time.process_time_ns()
        self.wall = time.perf_counter_ns()

    def nanoseconds(self) -> int:
        return min(time.perf_counter_ns() - self.wall, time.process_time_ns() - self.cpu + TICK_NANOSECONDS)


def touched() -> int:
    """All the bytes that were ever touched."""
    counters = memory_counters()
    # Wine counts no faults.
    return int(max(counters.page_faults * PAGE_BYTES, counters.peak_resident))


def usage() -> tuple[int, int]:
    """The bytes that are resident, and the most that ever were."""
    counters = memory_counters()
    return counters.resident, counters.peak_resident


def memory_counters() -> MemoryCounters:
    counters = MemoryCounters()
    kernel32.K32GetProcessMemoryInfo(CURRENT_PROCESS, ctypes.byref(counters), ctypes.sizeof(counters))
    return counters


def start_thread(run: "Callable[[], None]", stack: int) -> None:
    """Python's own threads get less than 256 MiB of stack here, which `@cache` fills before 100,000 calls."""
    start = ctypes.WINFUNCTYPE(None, ctypes.c_void_p)(lambda _: run())
    running.append(start)
    if not kernel32.CreateThread(None, ctypes.c_size_t(stack), start, None, STACK_SIZE_IS_A_RESERVATION, None):
        raise ctypes.WinError()
