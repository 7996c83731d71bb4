package tictactoeadapter;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Stands in for ProcessBuilder, to skip commands that only clear or colour the terminal. */
public class Command {
    static final String FOR_THE_TERMINAL = "(?i)(.*[ /])?(cls|clear|color|title|mode|chcp)( .*)?";

    private final String[] words;

    public Command(String... words) {
        this.words = words;
    }

    public static Process exec(String line) throws IOException {
        return exec(line.split(" +"));
    }

    public static Process exec(String[] words) throws IOException {
        return new Command(words).start();
    }

    /** The real input and output are our line to the referee, so no command gets them. */
    public Command inheritIO() {
        return this;
    }

    public Process start() throws IOException {
        boolean isSkipped = String.join(" ", words).matches(FOR_THE_TERMINAL);
        return isSkipped ? new Finished() : new ProcessBuilder(words).start();
    }

    static class Finished extends Process {
        public OutputStream getOutputStream() {
            return new ByteArrayOutputStream();
        }

        public InputStream getInputStream() {
            return new ByteArrayInputStream(new byte[0]);
        }

        public InputStream getErrorStream() {
            return getInputStream();
        }

        public int waitFor() {
            return 0;
        }

        public int exitValue() {
            return 0;
        }

        public void destroy() {}
    }
}
