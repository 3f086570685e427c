package ojay;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Runs once, in the runtime's folder. It writes the compiler's index, compiles in both ways, and does what solutions
 * commonly do. The classes that this loads go into the archive that every later compile and run starts from.
 */
final class Prepare {
    private Prepare() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        File runtime = new File(".");
        BaseModule.Index.write(runtime);
        Compile compile = new Compile(runtime);
        compile.run("sources/ojay/Hidden.java", "sources/classes", true, Writer.nullWriter());
        compile.run("sources/ojay/Prepare.java", "sources/classes", false, Writer.nullWriter());
        System.out.println(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
        System.out.println(Prepare.class.getDeclaredMethod("rehearse", List.class).getGenericParameterTypes()[0]);
        // Reflection changes its way of calling after a few calls.
        for (int round = 0; round < 20; round++) {
            Prepare.class.getDeclaredMethod("rehearse", List.class).invoke(null, List.of(3, 1, 2));
        }
    }

    static List<Object> rehearse(List<Integer> numbers) {
        int[] array = numbers.stream().mapToInt(Integer::intValue).sorted().toArray();
        var heap = new PriorityQueue<int[]>(Comparator.comparingInt(pair -> pair[0]));
        heap.add(array);
        Map<Integer, Integer> counts = new TreeMap<>((a, b) -> b - a);
        numbers.forEach(number -> counts.merge(number, 1, Integer::sum));
        Arrays.setAll(array, index -> counts.computeIfAbsent(index, key -> 0));
        List<Integer> boxed = Arrays.stream(array).boxed().collect(Collectors.toList());
        int most = Arrays.stream(array).max().getAsInt() + Arrays.stream(array).sum();
        return List.of(most, new ArrayDeque<>(boxed), new LinkedList<>(boxed), new TreeSet<>(boxed), new BitSet());
    }
}
