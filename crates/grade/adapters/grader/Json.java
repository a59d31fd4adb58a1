package grader;

import java.lang.reflect.Array;
import java.util.*;

/** Reads and writes as much JSON as the grader's messages need. */
final class Json {
    private static final int MAX_ITEMS = 1000;

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> read(String text) {
        return (Map<String, Object>) new Json(text).value();
    }

    /** The grader writes no white space between tokens. */
    private Object value() {
        char first = text.charAt(at++);
        if (first == '"') return string();
        if (first == '[' || first == '{') {
            List<Object> items = new ArrayList<>();
            while (text.charAt(at) != ']' && text.charAt(at) != '}') {
                if (!items.isEmpty()) at++;
                items.add(value());
            }
            at++;
            if (first == '[') return items;
            Map<Object, Object> fields = new HashMap<>();
            for (int i = 0; i < items.size(); i += 2) fields.put(items.get(i), items.get(i + 1));
            return fields;
        }
        int start = at - 1;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        return word.contains(".") ? (Object) Double.valueOf(word) : (Object) Long.valueOf(word);
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        for (char letter; (letter = text.charAt(at++)) != '"'; out.append(letter)) {
            if (letter != '\\') continue;
            letter = text.charAt(at++);
            int known = "bfnrt".indexOf(letter);
            if (known >= 0) letter = "\b\f\n\r\t".charAt(known);
            else if (letter == 'u') letter = (char) Integer.parseInt(text.substring(at, at += 4), 16);
        }
        return out.toString();
    }

    static StringBuilder write(Object value, StringBuilder out, int depth) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value == null || value instanceof Boolean || value instanceof Long || value instanceof Integer) {
            return out.append(value);
        }
        if (value instanceof Map && depth < 2) {
            String separator = "{";
            for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
                write(field.getKey().toString(), out.append(separator), depth).append(':');
                write(field.getValue(), out, depth + 1);
                separator = ",";
            }
            return out.append(separator.equals("{") ? "{}" : "}");
        }
        if (value.getClass().isArray() && depth < 5) {
            out.append('[');
            for (int i = 0; i < Math.min(Array.getLength(value), MAX_ITEMS); i++) {
                write(Array.get(value, i), out.append(i > 0 ? "," : ""), depth + 1);
            }
            return out.append(']');
        }
        boolean isText = value instanceof CharSequence || value instanceof Character || value instanceof Enum;
        out.append('"');
        for (char letter : (isText ? value.toString() : value.getClass().getName()).toCharArray()) {
            if (letter >= ' ' && letter != '"' && letter != '\\') out.append(letter);
            else out.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
        }
        return out.append('"');
    }

    /** Converts a value from the grader to the type that the student's code has for it. */
    static Object convert(Object value, Class<?> type) {
        if (type.isArray()) {
            List<?> items = (List<?>) value;
            Object array = Array.newInstance(type.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), type.getComponentType()));
            return array;
        }
        if (value == null) return type == char.class ? (Object) ' ' : null;
        // Starters take the computer's player number, or whether that is 1, or its mark.
        boolean isPlayer = value.equals(1L) || value.equals(2L);
        if (isPlayer && (type == boolean.class || type == Boolean.class)) return value.equals(1L);
        if (type == char.class || type == Character.class) return isPlayer ? "XO".charAt(value.equals(1L) ? 0 : 1) : ((String) value).charAt(0);
        if (type == int.class || type == Integer.class) return Math.toIntExact((Long) value);
        if (type == boolean.class) return (Boolean) value;
        return type.isPrimitive() ? value : type.cast(value);
    }
}
