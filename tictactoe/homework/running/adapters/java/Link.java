package tictactoeadapter;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** The line to the referee, whose protocol is set out in docs/architecture.md, and the clock. */
public class Link {
    /** Thrown through the student's code, to end a game. */
    static class Restart extends Error {}

    static final Thread STUDENT = Thread.currentThread();
    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    static final BufferedReader REQUESTS =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    static final PrintStream REPLIES = new PrintStream(new FileOutputStream(FileDescriptor.out));

    static final int LONGEST_CAUSE = 2000; // characters
    static final String REFUSAL =
        "(?s).*(Permission denied|not permitted|Access is denied|AccessDenied|\\.\\.[/\\\\]).*";

    static long seed;
    static double usualSeconds;
    static boolean isRestarting, wasRefused;
    static volatile boolean isThinking;
    static volatile double seconds, processorAtStart, clockAtStart;

    static void start(String limit, String clockSeconds, long firstSeed) {
        usualSeconds = Double.parseDouble(limit);
        seed = firstSeed;
        Thread watcher = new Thread(() -> watchTheClock(clockSeconds));
        watcher.setDaemon(true);
        watcher.start();
    }

    static void beginGame() {
        isRestarting = false;
        Dice.wereThrown = wasRefused = false;
        Terminal.allow(0);
        startTheClock(seed, "fair", usualSeconds);
    }

    /** Sends our reply, and waits for the text of the next request. */
    static String ask(String text) {
        reply("waiting", text, "");
        String[] words = nextRequest();
        Terminal.allow(Long.parseLong(words[4]));
        startTheClock(Long.parseLong(words[1]), words[2], Long.parseLong(words[3]) / 1000.0);
        return words[5];
    }

    /** Sends the game's last reply. It never returns. */
    static void finish(String kind, String text, String where) {
        reply(kind, text, where);
        nextRequest();
    }

    /** Stands in for Thread.sleep. A pause only counts against the clock. */
    public static void sleep(long millis) throws InterruptedException {
        clockAtStart -= millis / 1000.0;
        if (millis > 10000) {
            Thread.sleep(200); // for the watcher to see it
        }
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration length) throws InterruptedException {
        sleep(length.toMillis());
    }

    /** Is shown each error, to see whether it comes from reaching outside the sandbox. */
    public static void notice(Throwable error) {
        wasRefused |= error instanceof IOException && error.toString().matches(REFUSAL);
        if (error instanceof OutOfMemoryError) {
            finish("memory", "", place(error.getStackTrace()));
        }
    }

    static String place(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (!frame.getClassName().matches("(javax?|jdk|sun|tictactoeadapter)\\..*")) {
                return frame.getFileName() + ", line " + frame.getLineNumber();
            }
        }
        return "";
    }

    static String[] nextRequest() {
        String request = null;
        try {
            request = REQUESTS.readLine();
        } catch (IOException closed) {
            // The referee has gone.
        }
        if (request == null) {
            Runtime.getRuntime().halt(0);
        }
        String[] words = request.split(" ", 6);
        if (words[0].equals("restart")) {
            seed = Long.parseLong(words[1]);
            isRestarting = true;
            throw new Restart();
        }
        return words;
    }

    static synchronized void reply(String kind, String text, String where) {
        if (isRestarting) { // the student's code has caught our Restart, so only a new process will do
            Runtime.getRuntime().halt(0);
        }
        isThinking = false;
        String flags = "restart" + (Dice.wereThrown ? ",dice" : "") + (wasRefused ? ",refused" : "");
        String used = Double.toString(processor() - processorAtStart);
        String cause = text.substring(0, Math.min(text.length(), LONGEST_CAUSE));
        String texts = String.join("\t", hex(cause), hex(where), hex(Terminal.takePrinted()));
        REPLIES.print("\n@" + String.join("\t", kind, used, flags, texts) + "\n");
        REPLIES.flush();
    }

    static void startTheClock(long diceSeed, String load, double limit) {
        seconds = limit;
        Dice.shake(diceSeed, load);
        processorAtStart = processor();
        clockAtStart = clock();
        isThinking = true;
    }

    static void watchTheClock(String clockSeconds) {
        while (true) {
            LockSupport.parkNanos(50_000_000);
            if (isThinking && processor() - processorAtStart > seconds) {
                outOfTime(Double.toString(seconds).replaceAll("\\.0$", "") + " s");
            }
            if (isThinking && clock() - clockAtStart > Double.parseDouble(clockSeconds)) {
                outOfTime(clockSeconds + " s by the clock");
            }
        }
    }

    static synchronized void outOfTime(String limit) {
        reply("slow", "it took over " + limit, place(STUDENT.getStackTrace()));
        Runtime.getRuntime().halt(0);
    }

    static double processor() {
        return THREADS.getThreadCpuTime(STUDENT.getId()) / 1e9;
    }

    static double clock() {
        return System.nanoTime() / 1e9;
    }

    static String hex(String text) {
        StringBuilder digits = new StringBuilder();
        for (byte each : text.getBytes(StandardCharsets.UTF_8)) {
            digits.append(Character.forDigit(each >> 4 & 15, 16));
            digits.append(Character.forDigit(each & 15, 16));
        }
        return digits.toString();
    }
}
