#include <bits/stdc++.h>
using namespace std;
#include "solution.cpp"

int main() {
    vector<vector<int>> grid;
    cin.ignore();
    do {
        grid.emplace_back();
        for (int cell; cin.get() != ']' && cin >> cell;) grid.back().push_back(cell);
    } while (cin.get() == ',');
    cout << Solution().calculateMinimumHP(grid) << '\n';
}
