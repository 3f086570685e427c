import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Readers and printers for the generated mains. A string has no escapes. There are no lambdas, streams or `+` on strings,
 * which would each slow the start of the JVM.
 */
class Glue {
    private static String input;
    private static int at;

    static void start() throws IOException {
        input = new String(System.in.readAllBytes());
    }

    /** Moves into the next list. */
    static void enter() {
        at = input.indexOf('[', at) + 1;
    }

    static int readInteger() {
        peek();
        int start = at++;
        while (Character.isDigit(input.charAt(at))) {
            at++;
        }
        return Integer.parseInt(input.substring(start, at));
    }

    static String readString() {
        int start = input.indexOf('"', at) + 1;
        at = input.indexOf('"', start) + 1;
        return input.substring(start, at - 1);
    }

    static int[] readIntegerArray() {
        List<Integer> items = new ArrayList<>();
        for (enter(); more(); ) {
            items.add(readInteger());
        }
        int[] array = new int[items.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = items.get(i);
        }
        return array;
    }

    static int[][] readIntegerArrayArray() {
        List<int[]> rows = new ArrayList<>();
        for (enter(); more(); ) {
            rows.add(readIntegerArray());
        }
        return rows.toArray(new int[0][]);
    }

    static List<String> readStringList() {
        List<String> items = new ArrayList<>();
        for (enter(); more(); ) {
            items.add(readString());
        }
        return items;
    }

    static ListNode readListNode() {
        ListNode dummy = new ListNode(0);
        enter();
        for (ListNode tail = dummy; more(); tail = tail.next) {
            tail.next = new ListNode(readInteger());
        }
        return dummy.next;
    }

    static TreeNode readTreeNode() {
        List<TreeNode> nodes = new ArrayList<>();
        enter();
        for (int slot = -1; more(); slot++) {
            if (peek() == 'n') {
                at += "null".length();
                continue;
            }
            TreeNode node = new TreeNode(readInteger());
            if (slot % 2 == 0) {
                nodes.get(slot / 2).left = node;
            } else if (slot > 0) {
                nodes.get(slot / 2).right = node;
            }
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static void write(Object value) {
        if (value instanceof String text) {
            System.out.print("\"".concat(text).concat("\""));
        } else if (value instanceof List<?> items) {
            System.out.print('[');
            for (int i = 0; i < items.size(); i++) {
                System.out.print(i > 0 ? "," : "");
                write(items.get(i));
            }
            System.out.print(']');
        } else {
            System.out.print(value);
        }
    }

    static void write(int[] array) {
        List<Integer> items = new ArrayList<>();
        for (int item : array) {
            items.add(item);
        }
        write(items);
    }

    static void write(ListNode head) {
        List<Integer> items = new ArrayList<>();
        for (ListNode node = head; node != null; node = node.next) {
            items.add(node.val);
        }
        write(items);
    }

    static void write(TreeNode root) {
        List<TreeNode> nodes = new ArrayList<>();
        List<Integer> items = new ArrayList<>();
        nodes.add(root);
        int end = 0;
        for (int i = 0; i < nodes.size(); i++) {
            TreeNode node = nodes.get(i);
            items.add(node == null ? null : node.val);
            if (node != null) {
                nodes.add(node.left);
                nodes.add(node.right);
                end = i + 1;
            }
        }
        write(items.subList(0, end));
    }

    /** The next character that is no separator. */
    private static char peek() {
        while (input.charAt(at) == ',' || input.charAt(at) == '\n') {
            at++;
        }
        return input.charAt(at);
    }

    /** Whether the list has another item. If not, moves out of it. */
    private static boolean more() {
        if (peek() != ']') {
            return true;
        }
        at++;
        return false;
    }
}
