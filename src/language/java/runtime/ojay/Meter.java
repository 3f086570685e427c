package ojay;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The time and the memory of one call. */
final class Meter {
    /** The nursery is this share of the limit, on top of it. */
    private static final int NURSERY_SHARE = 8;
    /** Windows counts CPU time in whole ticks, so up to a tick more than that, the time that passed is taken. */
    private static final long TICK_NANOSECONDS = 16_000_000;
    private static final boolean IS_WINDOWS = java.io.File.separatorChar == '\\';

    long nanoseconds;
    long memory;
    /** The index of the design call that is running. */
    Integer call;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final long limit = Long.parseLong(System.getenv("OJAY_MEMORY"));
    private long started;

    void start() {
        memory = threads.getCurrentThreadAllocatedBytes();
        nanoseconds = threads.getCurrentThreadCpuTime();
        started = System.nanoTime();
    }

    /** Counts what the call allocated, but no more than the heap can have held at once. */
    void stop() {
        long passed = System.nanoTime() - started;
        nanoseconds = threads.getCurrentThreadCpuTime() - nanoseconds;
        if (IS_WINDOWS) {
            nanoseconds = Math.min(passed, nanoseconds + TICK_NANOSECONDS);
        }
        long held = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() + limit / NURSERY_SHARE;
        memory = Math.min(threads.getCurrentThreadAllocatedBytes() - memory, Math.min(held, limit));
    }
}
