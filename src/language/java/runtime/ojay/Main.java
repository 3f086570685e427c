package ojay;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * The loop that answers requests, and every way out of it. See PROTOCOL.md. The argument is the plan's path. jdb keeps
 * standard input to itself, so under it a second argument names a file of requests.
 */
public final class Main implements Runnable {
    private static final byte[] MARK = {0, 'o', 'j', 'a', 'y', 0, '\n'};
    private static final int FLUSH_MILLISECONDS = 50;
    /** Java's frames are small, and unwinding a larger stack takes seconds. */
    private static final int STACK_SHARE = 3;

    private final Reader requests;
    private final boolean isDebugged;
    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final OutputStream errors = new FileOutputStream(FileDescriptor.err);
    private final PrintStream prints;
    private final Meter meter = new Meter();
    private final String planPath;
    /** Given up to report that memory has run out. */
    private byte[] reserve = new byte[512 << 10];

    /** What a solution gets for a stream of its own on standard output. Closing it would silence the marks. */
    public static final class Stream extends FileOutputStream {
        public Stream(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public void close() {}
    }

    private Main(String[] arguments) throws IOException {
        planPath = arguments[0];
        isDebugged = arguments.length > 1;
        requests = new Reader(isDebugged ? new FileInputStream(arguments[1]) : new FileInputStream(FileDescriptor.in));
        prints = new PrintStream(new BufferedOutputStream(errors), false, StandardCharsets.UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
    }

    public static void main(String[] arguments) throws InterruptedException, IOException {
        Main main = new Main(arguments);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(main.prints);
        System.setErr(main.prints);
        // A print must be seen even if the solution exits, or never returns.
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                main.prints.flush();
            }
        });
        Thread solution = new Thread(null, main, "solution", Long.parseLong(System.getenv("OJAY_STACK")) / STACK_SHARE);
        solution.start();
        while (solution.isAlive()) {
            Thread.sleep(FLUSH_MILLISECONDS);
            main.prints.flush();
        }
    }

    @Override
    public void run() {
        try {
            send("ready");
            if (!isDebugged) {
                loadRuntime();
                // Only now are the plan and the solution's classes sure to be there.
                requests.hasMore();
            }
            try (InputStream plan = new FileInputStream(planPath)) {
                Caller caller = new Caller(new Reader(plan), meter);
                while (requests.hasMore()) {
                    String answer = caller.answer(requests);
                    endCase("ok " + meter.nanoseconds + " " + meter.memory + " " + answer);
                }
            } catch (Throwable thrown) {
                reserve = null;
                endCase(Failure.reply(thrown, meter.call));
            }
        } catch (IOException gone) {
            // ojay has stopped listening.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** The machine is often started while the solution still compiles, and has time for this. */
    private void loadRuntime() {
        for (Class<?> part : List.of(Caller.class, Decoder.class, Encoder.class, Routine.class, Types.class)) {
            part.getDeclaredMethods();
        }
        meter.start();
        meter.stop();
    }

    private void endCase(String reply) throws IOException {
        prints.flush();
        if (!isDebugged) {
            errors.write(MARK);
        }
        send(reply);
    }

    private void send(String line) throws IOException {
        replies.write(line.concat("\n").getBytes(StandardCharsets.UTF_8));
    }
}
