// What the listings share. Standard input has the rows and columns, and then the map.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <stack>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Node = array<int, 3>;
using Table = vector<vector<int>>;

const char OPEN = '.', WALL = 'X', SOURCE = '*', START = 'S', GOAL = 'D', DEN = GOAL;
const int HAZARD = 0, RUNNER = 1, INF = 1000000000;

int R, C, sr, sc;
Table grid;
deque<Cell> cells, sources;

const vector<Cell> MOVES = {
    {-1, 0}, {1, 0}, {0, -1}, {0, 1},
};

vector<Cell> around(int r, int c) {
    vector<Cell> next;
    for (auto [dr, dc] : MOVES)
        next.push_back({r + dr, c + dc});
    return next;
}

bool inside(int r, int c) {
    return r >= 0 && c >= 0
        && r < R && c < C;
}

bool on_border(int r, int c) {
    return r == 0 || c == 0 || r == R - 1 || c == C - 1;
}

Table table(int value) {
    return Table(R, vector<int>(C, value));
}

vector<Table> tables(int count, int value) {
    return vector<Table>(count, table(value));
}

Table marks(const deque<Cell> &marked = {}) {
    Table result = table(false);
    for (auto [r, c] : marked)
        result[r][c] = true;
    return result;
}

deque<Cell> first(deque<Cell> all) {
    all.resize(all.empty() ? 0 : 1);
    return all;
}

void read_size() {
    cin >> R >> C;
}

void read_map() {
    read_size();
    grid = table(0);
    cells = sources = {};
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            char symbol;
            cin >> symbol;
            grid[r][c] = symbol;
            cells.push_back({r, c});
            if (symbol == SOURCE) sources.push_back({r, c});
            if (symbol == START) sr = r, sc = c;
        }
}
