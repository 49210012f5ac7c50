// The shortest route: breadth-first search as a textbook has it.
import java.util.*;

class Main extends Grid {

    static int search() {  //: body
        //+ border: if (onBorder(sr, sc)) return 0;  //: start
        var dist = table(-1);
        dist[sr][sc] = 0;
        var queue = new ArrayDeque<int[]>();
        queue.add(new int[] {sr, sc});  //: seed
        while (!queue.isEmpty()) {  //: level
            int[] p = queue.poll();  //: pop
            int r = p[0], c = p[1];
            int t = dist[r][c] + 1;
            for (int[] q : around(r, c)) {
                int nr = q[0], nc = q[1];
                if (!inside(nr, nc)) continue;  //: outside
                //= off-map: if (!inside(nr, nc)) return t;  //: escape
                if (grid[nr][nc] == WALL) continue;  //: wall
                if (dist[nr][nc] != -1) continue;  //: seen
                dist[nr][nc] = t;
                queue.add(new int[] {nr, nc});  //: push
                if (grid[nr][nc] == GOAL) return t;  //: escape
                //= off-map:
                //= border: if (onBorder(nr, nc)) return t;
            }
        }
        return -1;  // KAKTUS  //: end
    }

    public static void main(String[] args) {
        readMap();
        System.out.println(search());
    }
}
