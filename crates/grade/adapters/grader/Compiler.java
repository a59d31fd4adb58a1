package grader;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/** Compiles a copy of the student's files that calls {@link Hooks}. Every line keeps its number. */
final class Compiler {
    static final Path CLASSES = Paths.get(".grader", "classes");
    private static final Path SOURCES = Paths.get(".grader", "sources");
    private static final int MAX_ERRORS = 3;
    private static final Pattern PACKAGE = Pattern.compile("(?m)(?:^|(?<=\\*/))[ \\t]*package\\s+([\\w.]+)\\s*;");

    /** These make a run repeatable and quick, and let a program with a window run without a screen. */
    private static final String[][] REWRITES = {
        {"new\\s+(?:java\\.(?:util|security)\\.)?Random\\s*\\(\\s*\\)", "new java.util.Random(grader.Hooks.seed())"},
        {"new\\s+(?:java\\.security\\.)?SecureRandom\\s*\\(\\s*\\)", "grader.Hooks.secureRandom()"},
        {"(?:java\\.util\\.concurrent\\.)?ThreadLocalRandom\\.current\\(\\)(?=\\s*\\.)", "grader.Hooks.RANDOM"},
        {"(?:java\\.lang\\.)?\\bMath\\s*\\.\\s*random\\s*\\(", "grader.Hooks.RANDOM.nextDouble("},
        {"(?:java\\.util\\.)?\\bCollections\\.shuffle\\s*\\(", "grader.Hooks.shuffle("},
        {"(?:java\\.lang\\.)?\\bSystem\\.(?:currentTimeMillis|nanoTime)\\s*\\(", "grader.Hooks.time("},
        {"(?:java\\.lang\\.)?\\bSystem\\.exit\\s*\\(", "grader.Hooks.exit("},
        {"(?:java\\.[\\w.]+\\.)?\\b(?:Thread|TimeUnit\\.\\w+)\\.sleep\\s*\\(", "grader.Hooks.sleep("},
        {"javax\\.swing\\.(JFrame|JOptionPane)\\b", "grader.$1"},
        {"import\\s+javax\\.swing\\.\\*\\s*;", "$0 import grader.JFrame; import grader.JOptionPane;"},
    };

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    private final Map<String, String> sources = new TreeMap<>();

    /** Returns the compiler's errors, or an empty text. Other files are compiled if the main ones use them. */
    String compile(List<String> mainFiles, List<?> functions) throws IOException {
        readSources();
        Files.createDirectories(SOURCES);
        Files.createDirectories(CLASSES);
        // If a change breaks the student's code, it is tried with fewer, and the errors are those of its own text.
        String errors = "";
        for (int changes = 2; changes >= 0; changes--) {
            for (Map.Entry<String, String> source : sources.entrySet()) {
                String text = source.getValue();
                for (int i = 0; changes == 2 && i < REWRITES.length; i++) {
                    text = text.replaceAll(REWRITES[i][0], REWRITES[i][1]);
                }
                Files.writeString(SOURCES.resolve(source.getKey()), text);
            }
            for (int i = 0; changes > 0 && i < mainFiles.size(); i++) addHooks(SOURCES.resolve(mainFiles.get(i)), functions);
            errors = runJavac(mainFiles);
            if (errors.isEmpty()) break;
        }
        return errors;
    }

    /** Moves all classes into one package, since a student's and a teacher's files may name different ones. */
    private void readSources() throws IOException {
        Set<String> packages = new TreeSet<>();
        try (Stream<Path> paths = Files.walk(Paths.get(""))) {
            for (Path path : paths.sorted(Comparator.comparing(Path::getNameCount).thenComparing(Path::compareTo)).toArray(Path[]::new)) {
                String name = path.getFileName().toString();
                if (path.startsWith(".grader") || !name.endsWith(".java") || name.contains("-") || !Files.isRegularFile(path)) continue;
                Matcher line = PACKAGE.matcher(Files.readString(path));
                if (line.find()) packages.add(line.group(1));
                sources.putIfAbsent(name, line.replaceFirst(""));
            }
        }
        for (String name : packages) {
            String imports = "import\\s+" + Pattern.quote(name) + "\\.(?:\\w+|\\*)\\s*;";
            sources.replaceAll((file, text) -> text.replaceAll(imports, ""));
        }
    }

    /** Makes each of the assignment's functions call the grader first. */
    private void addHooks(Path path, List<?> functions) throws IOException {
        JavacTask task = (JavacTask) javac.getTask(null, files, error -> {}, null, null, files.getJavaFileObjects(path.toFile()));
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        TreeMap<Long, String> insertions = new TreeMap<>();
        for (Tree type : unit.getTypeDecls()) {
            if (!(type instanceof ClassTree)) continue;
            for (Tree member : ((ClassTree) type).getMembers()) {
                if (!(member instanceof MethodTree) || ((MethodTree) member).getBody() == null) continue;
                MethodTree method = (MethodTree) member;
                String name = ((ClassTree) type).getSimpleName() + "." + method.getName().toString().replace("<init>", "new");
                if (!functions.contains(name)) continue;
                List<? extends StatementTree> body = method.getBody().getStatements();
                boolean callsConstructor = !body.isEmpty() && body.get(0).toString().matches("(?s)(this|super)\\(.*");
                long place = callsConstructor
                        ? positions.getEndPosition(unit, body.get(0))
                        : positions.getStartPosition(unit, method.getBody()) + 1;
                insertions.put(place, hook(name, method));
            }
        }
        StringBuilder text = new StringBuilder(Files.readString(path));
        insertions.descendingMap().forEach((place, hook) -> text.insert(place.intValue(), hook));
        Files.writeString(path, text);
    }

    private static String hook(String name, MethodTree method) {
        List<? extends VariableTree> parameters = method.getParameters();
        String arguments = parameters.stream().map(VariableTree::getName).collect(Collectors.joining(", "));
        String self = method.getModifiers().getFlags().contains(Modifier.STATIC) ? "null" : "this";
        String action = "{}";
        if (method.getReturnType() != null) {
            action = method.getReturnType().toString().equals("void") ? "return;" : "return " + result(method.getReturnType());
        }
        for (VariableTree parameter : parameters) {
            // The grader's answer to a constructor takes the place of its security code.
            boolean isCode = method.getReturnType() == null && parameter.getType().toString().equalsIgnoreCase("long");
            if (isCode && !parameter.getModifiers().getFlags().contains(Modifier.FINAL)) action = parameter.getName() + " = " + result(parameter.getType());
        }
        return " if (grader.Hooks.enter(\"" + name + "\", " + self + ", new Object[] {" + arguments + "})) " + action;
    }

    private static String result(Tree type) {
        return "(" + type + ") grader.Hooks.result(" + type.toString().replaceAll("<.*>", "") + ".class);";
    }

    private String runJavac(List<String> mainFiles) {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of(
                "-d", CLASSES.toString(), "-sourcepath", SOURCES.toString(), "-cp", ".grader", "-proc:none", "-nowarn", "-XDstringConcat=inline");
        String[] paths = mainFiles.stream().map(name -> SOURCES.resolve(name).toString()).toArray(String[]::new);
        javac.getTask(null, null, found, options, null, files.getJavaFileObjects(paths)).call();
        return found.getDiagnostics().stream()
                .filter(error -> error.getKind() == Diagnostic.Kind.ERROR)
                .limit(MAX_ERRORS)
                .map(error -> place(error) + error.getMessage(Locale.ROOT).replaceAll("\\s*\\n\\s*", "; ").replaceAll(" +", " "))
                .collect(Collectors.joining("\n"));
    }

    private static String place(Diagnostic<? extends JavaFileObject> error) {
        if (error.getSource() == null) return "";
        return Paths.get(error.getSource().getName()).getFileName() + ":" + error.getLineNumber() + ": ";
    }
}
