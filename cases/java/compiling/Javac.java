package compiling;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import compiling.Source.Declaration;
import grading.Fault;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * The JDK's parser and compiler, on sources in memory. The compiler looks a type up by its declared
 * name, not by its file's, and reads a source only once something needs it.
 */
final class Javac {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager DISK =
            COMPILER.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    /**
     * With -g, a NullPointerException names the variable. Inline concatenation spares each trial the cost of
     * linking every string expression anew.
     */
    private static final List<String> COMPILING = List.of("-proc:none", "-g", "-XDstringConcat=inline");
    private static final List<String> PARSING = List.of("-proc:none", "-Xmaxerrs", "1000000");

    /** An error, and the source that it is in. */
    record Complaint(Source source, Diagnostic<? extends JavaFileObject> diagnostic) {
        String summary() {
            return source.file().name() + ":" + diagnostic.getLineNumber() + ": " + diagnostic.getMessage(Locale.ROOT);
        }
    }

    /** The errors, and the qualified names for which a source was read. */
    record Result(List<Complaint> errors, List<String> used) {}

    private Javac() {}

    static List<Source> parse(List<Upload> files) throws IOException {
        if (files.isEmpty()) {
            return List.of();
        }
        List<Unit> units = files.stream().map(file -> new Unit("", Source.unparsed(file))).toList();
        DiagnosticCollector<JavaFileObject> log = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) COMPILER.getTask(null, DISK, log, PARSING, null, units);
        Iterable<? extends CompilationUnitTree> trees = task.parse();
        List<Upload> broken = errors(log).stream().map(error -> error.source.file()).distinct().toList();
        List<Source> sources = new ArrayList<>();
        for (CompilationUnitTree tree : trees) {
            Upload file = files.get(sources.size());
            sources.add(outline(file, tree, Trees.instance(task).getSourcePositions(), broken.contains(file)));
        }
        return sources;
    }

    private static Source outline(Upload file, CompilationUnitTree tree, SourcePositions positions, boolean isBroken) {
        Declaration inPackage = tree.getPackage() == null
                ? Declaration.DEFAULT_PACKAGE
                : declaration(tree.getPackageName().toString(), false, tree, tree.getPackage(), positions);
        List<String> imports = tree.getImports().stream()
                .filter(line -> !line.isStatic())
                .map(line -> line.getQualifiedIdentifier().toString())
                .toList();
        List<Declaration> types = new ArrayList<>();
        for (Tree member : tree.getTypeDecls()) {
            if (member instanceof ClassTree type) {
                boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
                types.add(declaration(type.getSimpleName().toString(), isPublic, tree, type, positions));
            }
        }
        return new Source(file, file.text(), inPackage, imports, types, bareNames(tree), isBroken);
    }

    private static Set<String> bareNames(CompilationUnitTree tree) {
        Set<String> names = new HashSet<>();
        new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean visitIdentifier(IdentifierTree identifier, Void unused) {
                return names.add(identifier.getName().toString());
            }
        }.scan(tree, null);
        return names;
    }

    private static Declaration declaration(
            String name, boolean isPublic, CompilationUnitTree file, Tree tree, SourcePositions positions) {
        int start = (int) Math.max(positions.getStartPosition(file, tree), 0);
        return new Declaration(name, isPublic, start, (int) positions.getEndPosition(file, tree));
    }

    /** Compiles the {@code roots} into {@code folder}, with those of the other {@code types} that they need. */
    static Result compile(List<String> roots, Map<String, Source> types, Path folder) throws IOException {
        List<Unit> units = types.entrySet().stream().map(type -> new Unit(type.getKey(), type.getValue())).toList();
        List<Unit> first = roots.stream().map(root -> new Unit(root, types.get(root))).toList();
        DISK.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
        DiagnosticCollector<JavaFileObject> log = new DiagnosticCollector<>();
        COMPILER.getTask(null, new Index(units), log, COMPILING, null, first).call();
        return new Result(errors(log), units.stream().filter(unit -> unit.wasRead).map(unit -> unit.type).toList());
    }

    private static List<Complaint> errors(DiagnosticCollector<JavaFileObject> log) {
        List<Complaint> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> entry : log.getDiagnostics()) {
            if (entry.getKind() == Diagnostic.Kind.ERROR) {
                if (!(entry.getSource() instanceof Unit unit) || entry.getCode().endsWith(".cant.write")) {
                    throw Fault.unclear("the compiler failed on this machine: " + entry.getMessage(Locale.ROOT));
                }
                errors.add(new Complaint(unit.source, entry));
            }
        }
        return errors;
    }

    /** A source, as the file that holds one type. */
    private static final class Unit extends SimpleJavaFileObject {
        private final String type;
        private final Source source;
        private boolean wasRead;

        Unit(String type, Source source) {
            super(uri(source.file().name()), Kind.SOURCE);
            this.type = type;
            this.source = source;
        }

        /** A stack trace takes the file's name from this. */
        private static URI uri(String name) {
            return URI.create("source:/" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20"));
        }

        @Override
        public String getName() {
            return source.file().path();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            wasRead = true;
            return source.text();
        }

        /** Platforms and browsers rename files, so a file's first public type may have any name. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return source.types().stream().filter(Declaration::isPublic).limit(1).anyMatch(t -> t.name().equals(name));
        }
    }

    /** Adds sources to the class path. */
    private static final class Index extends ForwardingJavaFileManager<JavaFileManager> {
        private final List<Unit> units;

        Index(List<Unit> units) {
            super(DISK);
            this.units = units;
        }

        @Override
        public Iterable<JavaFileObject> list(Location place, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
                throws IOException {
            List<JavaFileObject> found = new ArrayList<>();
            super.list(place, name, kinds, deep).forEach(found::add);
            if (place == StandardLocation.CLASS_PATH) {
                units.stream().filter(unit -> Source.packageOf(unit.type).equals(name)).forEach(found::add);
            }
            return found;
        }

        @Override
        public String inferBinaryName(Location place, JavaFileObject file) {
            return file instanceof Unit unit ? unit.type : super.inferBinaryName(place, file);
        }
    }
}
