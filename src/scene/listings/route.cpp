// The shortest route: breadth-first search as a textbook has it.
#include "grid.hpp"

int search() {  //: body
    //+ border: if (on_border(sr, sc)) return 0;  //: start
    auto dist = table(-1);
    dist[sr][sc] = 0;
    queue<Cell> q;
    q.push({sr, sc});  //: seed
    while (!q.empty()) {  //: level
        auto [r, c] = q.front();  //: pop
        q.pop();
        int t = dist[r][c] + 1;
        for (auto [nr, nc] : around(r, c)) {
            if (!inside(nr, nc)) continue;  //: outside
            //= off-map: if (!inside(nr, nc)) return t;  //: escape
            if (grid[nr][nc] == WALL) continue;  //: wall
            if (dist[nr][nc] != -1) continue;  //: seen
            dist[nr][nc] = t;
            q.push({nr, nc});  //: push
            if (grid[nr][nc] == GOAL) return t;  //: escape
            //= off-map:
            //= border: if (on_border(nr, nc)) return t;
        }
    }
    return -1;  // KAKTUS  //: end
}

int main() {
    read_map();
    cout << search() << "\n";
    return 0;
}
