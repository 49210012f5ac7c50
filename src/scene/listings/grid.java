// What the listings share. Standard input has the rows and columns, and then the map.
import java.util.*;

class Grid {
    static final char OPEN = '.', WALL = 'X', SOURCE = '*', START = 'S', GOAL = 'D', DEN = GOAL;
    static final int HAZARD = 0, RUNNER = 1, INF = 1000000000;

    static int R, C, sr, sc;
    static int[][] grid;
    static List<int[]> cells, sources;

    static final int[][] MOVES = {
        {-1, 0}, {1, 0}, {0, -1}, {0, 1},
    };

    static List<int[]> around(int r, int c) {
        var next = new ArrayList<int[]>();
        for (int[] move : MOVES) {
            int nr = r + move[0], nc = c + move[1];
            next.add(new int[] {nr, nc});
        }
        return next;
    }

    static boolean inside(int r, int c) {
        return r >= 0 && c >= 0
            && r < R && c < C;
    }

    static boolean onBorder(int r, int c) {
        return r == 0 || c == 0 || r == R - 1 || c == C - 1;
    }

    static int[][] table(int value) {
        int[][] result = new int[R][C];
        for (int[] row : result) Arrays.fill(row, value);
        return result;
    }

    static int[][][] tables(int count, int value) {
        int[][][] result = new int[count][][];
        Arrays.setAll(result, i -> table(value));
        return result;
    }

    static boolean[][] marks() {
        return new boolean[R][C];
    }

    static boolean[][] marks(Collection<int[]> marked) {
        boolean[][] result = marks();
        for (int[] p : marked) result[p[0]][p[1]] = true;
        return result;
    }

    static ArrayDeque<int[]> first(List<int[]> all) {
        return new ArrayDeque<>(all.subList(0, all.isEmpty() ? 0 : 1));
    }

    static void readSize(Scanner in) {
        R = in.nextInt(); C = in.nextInt();
    }

    static void readMap() {
        Scanner in = new Scanner(System.in);
        readSize(in);
        String text = "";
        while (in.hasNext()) text += in.next();
        grid = table(0);
        cells = new ArrayList<>();
        sources = new ArrayList<>();
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) {
                grid[r][c] = text.charAt(r * C + c);
                cells.add(new int[] {r, c});
                if (grid[r][c] == SOURCE) sources.add(new int[] {r, c});
                if (grid[r][c] == START) { sr = r; sc = c; }
            }
    }
}
