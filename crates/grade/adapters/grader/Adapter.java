package grader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.Files;
import java.util.*;

/** Calls a student's Java methods for the grader. `src/protocol.rs` describes the messages. */
public final class Adapter {
    private static final int MAX_KEPT = 1 << 16;
    private static final int MAX_PRINTED = 8 << 20;
    /** Code that has waited this many times in a row when the timer looked will never go on. */
    private static final int MAX_WAITING_CHECKS = 200;

    private static final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private static final PrintStream events = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    private static final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private static final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private static volatile long deadline = Long.MAX_VALUE;
    private static long printedCount;
    private static ClassLoader loader;
    private static Keyboard keyboard;

    /** The functions whose calls the grader wants to hear of. */
    static List<?> watched = List.of();
    /** The board object that was constructed last. */
    static Object object;

    /** Gives one line at a time, as a keyboard does, so that a second Scanner loses nothing. */
    private static final class Keyboard extends InputStream {
        ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
        boolean isClosed;

        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xff;
        }

        public int read(byte[] bytes, int start, int length) throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            if (line.available() == 0) line = new ByteArrayInputStream((ask("event", "read").get("line") + "\n").getBytes(UTF_8));
            return line.read(bytes, start, length);
        }

        public int available() {
            return line.available();
        }

        public void close() {
            isClosed = true;
        }
    }

    private static final class Screen extends OutputStream {
        public void write(int letter) {
            if (printed.size() < MAX_KEPT) printed.write(letter);
            if (++printedCount > MAX_PRINTED) throw new Hooks.Ended("flood");
        }
    }

    /** The arguments are the assignment's files. */
    public static void main(String[] files) throws Exception {
        Thread main = Thread.currentThread();
        Thread timer = new Thread(() -> watchTime(main));
        timer.setDaemon(true);
        timer.start();
        for (String line; (line = requests.readLine()) != null; ) {
            Map<String, Object> request = Json.read(line);
            if (request.get("function") != null) {
                call(request);
            } else {
                // After a restart, the classes are there already.
                String errors = Files.exists(Compiler.CLASSES) ? "" : new Compiler().compile(List.of(files), (List<?>) request.get("watch"));
                send("event", "done", "error", errors.isEmpty() ? null : fields("kind", "compile", "message", errors));
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static void call(Map<String, Object> request) throws Exception {
        if (loader == null || request.get("is_fresh").equals(true)) {
            // A new loader gives every static field its first value again.
            loader = new URLClassLoader(new URL[] {Compiler.CLASSES.toUri().toURL()}, Adapter.class.getClassLoader());
            System.setIn(keyboard = new Keyboard());
            PrintStream screen = new PrintStream(new Screen(), false, UTF_8);
            System.setOut(screen);
            System.setErr(screen);
            object = null;
        }
        Hooks.reset((Long) request.get("seed"));
        watched = (List<?>) request.get("watch");
        printedCount = 0;
        List<?> given = (List<?>) request.get("arguments");
        Object[] arguments = new Object[given.size()];
        Object value = null, error = null;
        deadline = threads.getCurrentThreadCpuTime() + (long) (1e9 * (Double) request.get("seconds"));
        try {
            Executable function = find((String) request.get("function"), given, arguments);
            if (function == null) {
                error = fields("kind", "missing");
            } else {
                if (request.get("board") != null) fill(board(), request.get("board"));
                value = invoke(function, arguments);
            }
        } catch (Throwable thrown) {
            error = describe(thrown);
        }
        deadline = Long.MAX_VALUE;
        boolean isShared = value instanceof Object[] && new HashSet<>(Arrays.asList((Object[]) value)).size() < ((Object[]) value).length;
        send("event", "done", "value", value, "arguments", arguments, "has_shared_rows", isShared, "error", error);
    }

    /** Finds the method or constructor that takes the given values, and converts them into `arguments`. */
    private static Executable find(String name, List<?> given, Object[] arguments) {
        String[] parts = name.split("\\.");
        Class<?> type;
        try {
            type = Class.forName(parts[0], false, loader);
        } catch (ClassNotFoundException | NoClassDefFoundError error) {
            return null;
        }
        Executable[] candidates = parts[1].equals("new") ? type.getDeclaredConstructors() : type.getDeclaredMethods();
        Arrays.sort(candidates, Comparator.comparing(Executable::toString));
        for (Executable candidate : candidates) {
            boolean isNamed = candidate instanceof Constructor || candidate.getName().equals(parts[1]);
            if (!isNamed || candidate.getParameterCount() != given.size()) continue;
            Class<?>[] types = candidate.getParameterTypes();
            // A constructor may take its security code last.
            boolean isReversed = candidate instanceof Constructor && types[0] != Long.class && types[0] != long.class;
            try {
                for (int i = 0; i < types.length; i++) arguments[i] = Json.convert(given.get(isReversed ? types.length - 1 - i : i), types[i]);
            } catch (ClassCastException | IllegalArgumentException | ArithmeticException error) {
                continue;
            }
            candidate.setAccessible(true);
            return candidate;
        }
        return null;
    }

    private static Object invoke(Executable function, Object[] arguments) throws ReflectiveOperationException {
        if (function instanceof Constructor) {
            object = ((Constructor<?>) function).newInstance(arguments);
            return null;
        }
        Object self = object;
        if (!Modifier.isStatic(function.getModifiers()) && !function.getDeclaringClass().isInstance(self)) {
            Constructor<?> constructor = function.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            self = constructor.newInstance();
        }
        return ((Method) function).invoke(self, arguments);
    }

    /** The array in which the board object keeps its marks, if there is one yet. */
    static Object board() {
        for (Field field : object == null ? new Field[0] : object.getClass().getDeclaredFields()) {
            if (field.getType() != Character[][].class && field.getType() != char[][].class) continue;
            try {
                field.setAccessible(true);
                return field.get(object);
            } catch (IllegalAccessException error) {
                throw new IllegalStateException(error);
            }
        }
        return null;
    }

    /** Copies the grader's rows into a board. */
    static void fill(Object board, Object rows) {
        Object[] converted = (Object[]) Json.convert(rows, board.getClass());
        for (int i = 0; i < converted.length; i++) {
            System.arraycopy(converted[i], 0, ((Object[]) board)[i], 0, Array.getLength(converted[i]));
        }
    }

    private static Map<Object, Object> describe(Throwable thrown) {
        while (thrown.getCause() != null && (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)) {
            thrown = thrown.getCause();
        }
        List<String> types = new ArrayList<>();
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) types.add(type.getSimpleName());
        String kind = thrown instanceof Hooks.Ended ? ((Hooks.Ended) thrown).kind : "exception";
        boolean hasNoInput = keyboard.isClosed && (thrown instanceof NoSuchElementException || thrown instanceof IOException);
        String message = hasNoInput ? "System.in has been closed, as closing a Scanner does" : Objects.toString(thrown.getMessage(), "");
        return fields("kind", kind, "types", types, "message", message, "place", place(thrown.getStackTrace()));
    }

    /** The innermost line of the student's own files. Their classes have no package. */
    private static String place(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (!frame.getClassName().contains(".")) return frame.getFileName() + ":" + frame.getLineNumber();
        }
        return null;
    }

    private static void watchTime(Thread main) {
        for (int waits = 0; threads.getThreadCpuTime(main.getId()) < deadline && waits < MAX_WAITING_CHECKS; ) {
            java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);
            waits = main.getState() == Thread.State.RUNNABLE || deadline == Long.MAX_VALUE ? 0 : waits + 1;
        }
        send("event", "done", "error", fields("kind", "timeout"));
        Runtime.getRuntime().halt(0);
    }

    private static Map<Object, Object> fields(Object... namesAndValues) {
        Map<Object, Object> fields = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) fields.put(namesAndValues[i], namesAndValues[i + 1]);
        return fields;
    }

    private static synchronized void send(Object... namesAndValues) {
        Map<Object, Object> event = fields(namesAndValues);
        event.put("printed", printed.toString(UTF_8));
        event.put("board", board());
        printed.reset();
        // The line starts afresh, in case a program that the student started has printed something.
        byte[] line = Json.write(event, new StringBuilder("\n@"), 0).append('\n').toString().getBytes(UTF_8);
        events.write(line, 0, line.length);
    }

    static Map<String, Object> ask(Object... event) {
        send(event);
        try {
            Map<String, Object> reply = Json.read(requests.readLine());
            if (reply.containsKey("stop")) throw new Hooks.Ended("stopped");
            return reply;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
