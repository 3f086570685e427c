#include <bits/stdc++.h>
using namespace std;
#include "solution.cpp"

int main() {
    vector<int> nums;
    for (int num; cin.get() != ']' && cin >> num;) nums.push_back(num);
    int k = 0;
    cin >> k;
    char mark = '[';
    for (int num : Solution().topKFrequent(nums, k)) cout << exchange(mark, ',') << num;
    cout << "]\n";
}
