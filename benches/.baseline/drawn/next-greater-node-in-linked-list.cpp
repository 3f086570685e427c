class Solution {
public:
    vector<int> nextLargerNodes(ListNode* head) {
        vector<int> answer;
        stack<pair<int, int>> waiting;
        for (ListNode* node = head; node; node = node->next) {
            while (!waiting.empty() && waiting.top().second < node->val) {
                answer[waiting.top().first] = node->val;
                waiting.pop();
            }
            waiting.emplace(answer.size(), node->val);
            answer.push_back(0);
        }
        return answer;
    }
};
