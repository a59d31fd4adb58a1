package grader;

import java.security.*;
import java.util.*;

/** What {@link Compiler} makes the student's code call. */
public final class Hooks {
    public static final Random RANDOM = new Random();
    private static long time;
    private static Object result;

    /** Ends a call, whatever exceptions the student's code catches. */
    static final class Ended extends Error {
        final String kind;

        Ended(String kind) {
            this.kind = kind;
        }
    }

    static void reset(long seed) {
        // Seeds that are close together would start with the same random number.
        RANDOM.setSeed(new SplittableRandom(seed).nextLong());
        time = RANDOM.nextLong() >>> 24;
    }

    /** Tells the grader of a call, and returns whether the grader has answered it in the function's place. */
    public static boolean enter(String function, Object self, Object[] arguments) {
        if (function.endsWith(".new")) Adapter.object = self;
        if (!Adapter.watched.contains(function)) return false;
        StackTraceElement[] stack = new Throwable().getStackTrace();
        boolean isInner = stack[1].getClassName().equals(stack[2].getClassName());
        Map<String, Object> reply = Adapter.ask("event", "enter", "function", function, "arguments", arguments, "is_inner_call", isInner);
        if (reply.containsKey("board")) Adapter.fill(self == null ? arguments[0] : Adapter.board(), reply.get("board"));
        System.out.print(reply.getOrDefault("print", ""));
        if (reply.containsKey("throw")) throw new IllegalArgumentException((String) reply.get("throw"));
        result = reply.get("value");
        return reply.containsKey("value");
    }

    public static Object result(Class<?> type) {
        return Json.convert(result, type);
    }

    public static long seed() {
        return RANDOM.nextLong();
    }

    public static SecureRandom secureRandom() {
        try {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(seed());
            return random;
        } catch (NoSuchAlgorithmException error) {
            return new SecureRandom();
        }
    }

    public static void shuffle(List<?> list, Random... random) {
        Collections.shuffle(list, random.length > 0 ? random[0] : RANDOM);
    }

    public static long time() {
        return time += 1 + RANDOM.nextInt(20);
    }

    public static void exit(int status) {
        throw new Ended("exit");
    }

    public static void sleep(Object... duration) throws InterruptedException {}
}
