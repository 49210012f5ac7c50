// boj7569, with a class for a cell whose fields are in an order of their own.
package week3;

import java.util.*;

public class Tomatoes {
    static class Tomato {
        int day, column, layer, row;

        Tomato(int day, int layer, int row, int column) {
            this.day = day;
            this.layer = layer;
            this.row = row;
            this.column = column;
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int columns = in.nextInt(), rows = in.nextInt(), layers = in.nextInt();
        int[][][] box = new int[layers][rows][columns];
        int[][] moves = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
        Queue<Tomato> ripe = new ArrayDeque<>();
        int left = 0, days = 0;
        for (int z = 0; z < layers; z++)
            for (int y = 0; y < rows; y++)
                for (int x = 0; x < columns; x++) {
                    box[z][y][x] = in.nextInt();
                    if (box[z][y][x] == 1)
                        ripe.offer(new Tomato(0, z, y, x));
                    left += box[z][y][x] == 0 ? 1 : 0;
                }
        while (!ripe.isEmpty()) {
            Tomato at = ripe.poll();
            days = at.day;
            for (int[] move : moves) {
                int z = at.layer + move[0], y = at.row + move[1], x = at.column + move[2];
                if (z < 0 || y < 0 || x < 0 || z == layers || y == rows || x == columns || box[z][y][x] != 0)
                    continue;
                box[z][y][x] = 1;
                left--;
                ripe.offer(new Tomato(days + 1, z, y, x));
            }
        }
        System.out.println(left > 0 ? -1 : days);
    }
}
