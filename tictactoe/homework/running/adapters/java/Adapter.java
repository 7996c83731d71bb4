package tictactoeadapter;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Properties;

/**
 * Runs a student's Java program, with a new class loader for each game. It compiles on Java 8.
 * Arguments: the class, "bot" or "console", two time limits, and a seed.
 */
public class Adapter {
    static boolean isConsole;

    public static void main(String[] args) throws Exception {
        isConsole = args[1].equals("console");
        Properties properties = System.getProperties();
        Link.start(args[2], args[3], Long.parseLong(args[4]));
        while (true) {
            System.setProperties((Properties) properties.clone());
            Terminal.takeOver();
            Link.beginGame();
            try {
                runOneGame(args[0]);
            } catch (Link.Restart expected) {
                // The referee wants the next game.
            }
        }
    }

    /** Stands in for System.exit, which would end the games that are still to come. */
    public static void exit(int status) {
        if (isConsole) {
            Link.finish("ended", "", "");
        }
        Link.finish("fault", "it called System.exit()", Link.place(new Throwable().getStackTrace()));
    }

    static void runOneGame(String name) {
        URL[] classes = {Adapter.class.getProtectionDomain().getCodeSource().getLocation()};
        URL[] students = {url(classes[0], "../student/")};
        try (URLClassLoader loader = new URLClassLoader(students, Adapter.class.getClassLoader())) {
            Class<?> program = Class.forName(name, false, loader);
            if (isConsole) {
                runMain(program);
                exit(0);
            }
            serve(program);
        } catch (NoSuchMethodException | ClassNotFoundException missing) {
            Link.finish(isConsole ? "no main" : "unfit", isConsole ? "it has no main method"
                : "it has no class Computer with the constructor Computer(int side), which has no"
                    + " return type, and public int play(int[][] board)", "");
        } catch (Throwable error) {
            while (error instanceof InvocationTargetException
                    || error instanceof ExceptionInInitializerError) {
                error = error.getCause();
            }
            if (error instanceof Link.Restart) {
                throw (Link.Restart) error;
            }
            Link.notice(error);
            // A missing file, command or screen is our machine's lack, and no fault of theirs.
            boolean isOurs = String.valueOf(error).matches("(?s).*(IO|FileNotFound|NoSuchFile|Headless)Exception.*");
            boolean hasWindow = String.valueOf(error).contains("HeadlessException");
            String cause = hasWindow ? "it opens a window" : "it threw " + error;
            Link.finish(isOurs ? "unfit" : "fault", cause, Link.place(error.getStackTrace()));
        }
    }

    /** Since Java 25, main need not be static, and need not take arguments. */
    static void runMain(Class<?> program) throws Exception {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException withArguments) {
            main = program.getDeclaredMethod("main");
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        if (main.getParameterCount() == 0) {
            main.invoke(instance);
        } else {
            main.invoke(instance, (Object) new String[0]);
        }
    }

    /** A request is a side and a board, such as "1 X../.../...". */
    static void serve(Class<?> bot) throws Exception {
        Constructor<?> constructor = bot.getDeclaredConstructor(int.class);
        Method play = bot.getMethod("play", int[][].class);
        constructor.setAccessible(true);
        play.setAccessible(true);
        Object computer = null;
        Object square = 0;
        while (square instanceof Integer) {
            String[] words = Link.ask(square.toString()).split(" ");
            if (computer == null) {
                computer = constructor.newInstance(Integer.parseInt(words[0]));
            }
            square = play.invoke(computer, (Object) board(words[1].split("/")));
        }
        Link.finish("fault", "it returned " + square + ", not an int", "");
    }

    static int[][] board(String[] rows) {
        int[][] board = new int[rows.length][rows[0].length()];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                board[row][column] = "O.X".indexOf(rows[row].charAt(column)) - 1;
            }
        }
        return board;
    }

    static URL url(URL base, String path) {
        try {
            return base.toURI().resolve(path).toURL();
        } catch (Exception error) {
            throw new IllegalStateException(error);
        }
    }
}
