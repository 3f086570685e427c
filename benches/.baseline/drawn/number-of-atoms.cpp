class Solution {
public:
    string countOfAtoms(string formula) {
        int n = formula.size(), i = 0;
        auto number = [&]() {
            long long value = 0;
            while (i < n && isdigit(formula[i])) value = value * 10 + (formula[i++] - '0');
            return max(value, 1LL);
        };
        vector<map<string, long long>> groups(1);
        while (i < n) {
            int start = i++;
            if (formula[start] == '(') {
                groups.emplace_back();
            } else if (formula[start] == ')') {
                long long times = number();
                auto group = std::move(groups.back());
                groups.pop_back();
                for (auto& [name, count] : group) groups.back()[name] += count * times;
            } else {
                while (i < n && islower(formula[i])) i++;
                string name = formula.substr(start, i - start);
                groups.back()[name] += number();
            }
        }
        string answer;
        for (auto& [name, count] : groups[0]) {
            answer += name;
            if (count > 1) answer += to_string(count);
        }
        return answer;
    }
};
