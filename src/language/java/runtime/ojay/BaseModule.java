package ojay;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/**
 * Shows javac the module java.base alone, from an index. Its own way, through every module of the JDK's image, is a
 * quarter of a small compile.
 */
final class BaseModule extends ForwardingJavaFileManager<JavaFileManager> {
    private static final String NAME = "java.base";
    private static final Location PLACE = new Location() {
        @Override
        public String getName() {
            return NAME;
        }

        @Override
        public boolean isOutputLocation() {
            return false;
        }
    };

    private final Index index;

    /** The module's classes, in a file with a line for each package: its name and then theirs. */
    static final class Index {
        private static final String FILE = "base-module.txt";

        private final Map<String, String> packages = new HashMap<>();

        Index(File runtime) throws IOException {
            try (InputStream file = new FileInputStream(new File(runtime, FILE))) {
                for (String line : new String(file.readAllBytes(), StandardCharsets.ISO_8859_1).split("\n")) {
                    int end = line.indexOf(' ');
                    packages.put(line.substring(0, end), line.substring(end + 1));
                }
            }
        }

        static void write(File runtime) throws IOException {
            Map<String, StringBuilder> lines = new HashMap<>();
            try (ModuleReader module = ModuleFinder.ofSystem().find(NAME).orElseThrow().open()) {
                // No source can name an anonymous class.
                for (String path : module.list().filter(it -> it.matches("(?!.*\\$\\d).+/.+\\.class")).toList()) {
                    int slash = path.lastIndexOf('/');
                    String name = path.substring(slash + 1, path.lastIndexOf('.'));
                    lines.computeIfAbsent(path.substring(0, slash).replace('/', '.'), StringBuilder::new)
                            .append(' ')
                            .append(name);
                }
            }
            Files.writeString(new File(runtime, FILE).toPath(), String.join("\n", lines.values()));
        }
    }

    private static final class ClassFile extends SimpleJavaFileObject {
        /** javac asks for a class's name, and never goes by its address. */
        private static final URI ADDRESS = URI.create("jrt:/java.base/any.class");

        private final String binaryName;

        ClassFile(String binaryName) {
            super(ADDRESS, Kind.CLASS);
            this.binaryName = binaryName;
        }

        @Override
        public InputStream openInputStream() throws IOException {
            return Object.class.getModule().getResourceAsStream(binaryName.replace('.', '/') + ".class");
        }
    }

    BaseModule(JavaFileManager standard, Index index) {
        super(standard);
        this.index = index;
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(PLACE)) : List.of();
    }

    @Override
    public String inferModuleName(Location location) {
        return NAME;
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == PLACE
                || location == StandardLocation.SYSTEM_MODULES
                || location == StandardLocation.CLASS_OUTPUT
                || location == StandardLocation.CLASS_PATH;
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) {
        return location == PLACE && kind == Kind.CLASS ? new ClassFile(name) : null;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof ClassFile own ? own.binaryName : super.inferBinaryName(location, file);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<Kind> kinds, boolean recurses)
            throws IOException {
        if (location != PLACE) {
            return super.list(location, name, kinds, recurses);
        }
        List<JavaFileObject> files = new ArrayList<>();
        if (index.packages.containsKey(name)) {
            for (String simpleName : index.packages.get(name).split(" ")) {
                files.add(new ClassFile(name.concat(".").concat(simpleName)));
            }
        }
        return files;
    }
}
