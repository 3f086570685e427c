class Main {
    public static void main(String[] args) throws java.io.IOException {
        String line = new String(System.in.readAllBytes()).strip();
        String[] rows = line.substring(2, line.length() - 2).replace("],[", ";").split(";");
        int[][] grid = new int[rows.length][];
        for (int i = 0; i < rows.length; i++) {
            String[] cells = rows[i].split(",");
            grid[i] = new int[cells.length];
            for (int j = 0; j < cells.length; j++) {
                grid[i][j] = Integer.parseInt(cells[j]);
            }
        }
        System.out.println(new Solution().calculateMinimumHP(grid));
    }
}
