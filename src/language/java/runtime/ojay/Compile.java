package ojay;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles Solution.java into the folder `classes`, once the line `compile` comes. The line `rehearse` before it warms
 * the compiler up. The argument is the runtime's folder.
 */
public final class Compile {
    /** More would make the real one little quicker. */
    private static final int REHEARSALS = 12;

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final File runtime;
    private final BaseModule.Index index;

    Compile(File runtime) throws IOException {
        this.runtime = runtime;
        index = new BaseModule.Index(runtime);
    }

    public static void main(String[] arguments) throws IOException {
        Compile compile = new Compile(new File(arguments[0]));
        if (firstLetter() == 'r') {
            for (int round = 0; round < REHEARSALS && System.in.available() == 0; round++) {
                compile.rehearse();
            }
            firstLetter();
        }
        // Whatever the short way refuses is compiled again, so that only the whole JDK refuses a source.
        StringWriter said = new StringWriter();
        if (compile.run("Solution.java", "classes", true, Writer.nullWriter())
                || compile.run("Solution.java", "classes", false, said)) {
            System.out.print("compiled");
        } else {
            System.err.print(said);
        }
        // ojay goes on as soon as both are closed, and need not wait for the machine to end.
        System.out.close();
        System.err.close();
        Runtime.getRuntime().halt(0);
    }

    /** Gives whether the source has compiled. */
    boolean run(String source, String output, boolean isBaseOnly, Writer said) throws IOException {
        new File(output).mkdir();
        // Local names make a null pointer's message useful. Inline concatenation starts sooner, and reading the list
        // of the JDK's internal classes, only to warn of them, is a sixth of a compile.
        List<String> options = List.of(
                "-g", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-XDignore.symbol.file",
                "-d", output, "-cp", new File(runtime, "classes").getPath());
        try (StandardJavaFileManager standard = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavaFileManager files = isBaseOnly ? new BaseModule(standard, index) : standard;
            return javac.getTask(said, files, null, options, null, standard.getJavaFileObjects(source)).call();
        } catch (RuntimeException crash) {
            if (isBaseOnly) {
                return false;
            }
            throw crash;
        }
    }

    private void rehearse() throws IOException {
        run("Solution.java", "rehearsal", true, Writer.nullWriter());
    }

    /** Reads a line. */
    private static int firstLetter() throws IOException {
        int first = System.in.read();
        for (int next = first; next != '\n'; next = System.in.read()) {
            if (next < 0) {
                Runtime.getRuntime().halt(0);
            }
        }
        return first;
    }
}
