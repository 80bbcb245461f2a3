package parlor;

import java.util.concurrent.TimeUnit;

/** Stands in for Java's sleeps, and cuts short the pauses that are there for effect. */
public class Pause {
    public static void sleep(long milliseconds) throws InterruptedException {
        sleep(TimeUnit.MILLISECONDS, milliseconds);
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(milliseconds);
    }

    public static void sleep(java.time.Duration length) throws InterruptedException {
        sleep(length.toMillis());
    }

    public static void sleep(TimeUnit unit, long length) throws InterruptedException {
        long nanoseconds = unit.toNanos(length);
        double timeout = Double.parseDouble(System.getenv("PARLOR_TIMEOUT"));
        if (nanoseconds >= timeout * 1e9) {
            unit.sleep(length);
        } else {
            Thread.sleep(0); // A thread that was interrupted still gets its exception.
        }
    }
}
