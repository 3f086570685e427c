// Readers and printers for the generated mains. Those that use a vector are templates, so that a main which does not
// call them does not pay to instantiate it. A string has no escapes.
#pragma once
#include <bits/stdc++.h>
using namespace std;

struct ListNode {
    int val;
    ListNode* next = nullptr;
    ListNode(int val = 0) : val(val) {}
};

struct TreeNode {
    int val;
    TreeNode* left = nullptr;
    TreeNode* right = nullptr;
    TreeNode(int val = 0) : val(val) {}
};

namespace glue {

// The next character that is no separator.
inline int peek() {
    while (cin.peek() == ',' || cin.peek() == '\n') cin.get();
    return cin.peek();
}

// Moves into the next list.
inline void enter() { cin.ignore(INT_MAX, '['); }

// Whether the list has another item. If not, moves out of it.
inline bool more() {
    if (peek() != ']') return true;
    cin.get();
    return false;
}

inline int read_integer() {
    int value = 0;
    peek();
    cin >> value;
    return value;
}

inline string read_string() {
    string text;
    cin.ignore(INT_MAX, '"');
    getline(cin, text, '"');
    return text;
}

template <class T>
vector<T> read_items(T (*read)()) {
    vector<T> items;
    for (enter(); more();) items.push_back(read());
    return items;
}

template <class = void>
vector<int> read_integer_array() { return read_items(read_integer); }

template <class = void>
vector<vector<int>> read_integer_array_array() { return read_items(read_integer_array<>); }

template <class = void>
vector<string> read_string_list() { return read_items(read_string); }

inline ListNode* read_list_node() {
    ListNode dummy;
    enter();
    for (ListNode* tail = &dummy; more(); tail = tail->next) tail->next = new ListNode(read_integer());
    return dummy.next;
}

template <class = void>
TreeNode* read_tree_node() {
    TreeNode* root = nullptr;
    vector<TreeNode**> slots{&root};
    enter();
    for (size_t at = 0; more(); at++) {
        if (peek() == 'n') {
            cin.ignore(4);
            continue;
        }
        TreeNode* node = *slots[at] = new TreeNode(read_integer());
        slots.push_back(&node->left);
        slots.push_back(&node->right);
    }
    return root;
}

inline void write(int value) { cout << value; }
inline void write(long long value) { cout << value; }
inline void write(bool value) { cout << (value ? "true" : "false"); }
inline void write(const string& text) { cout << '"' << text << '"'; }

template <class T>
void write(const vector<T>& items) {
    cout << '[';
    for (size_t at = 0; at < items.size(); at++) {
        if (at > 0) cout << ',';
        write(items[at]);
    }
    cout << ']';
}

inline void write(ListNode* head) {
    cout << '[';
    for (; head; head = head->next) cout << head->val << (head->next ? "," : "");
    cout << ']';
}

template <class = void>
void write(TreeNode* root) {
    vector<TreeNode*> nodes{root};
    for (size_t at = 0; at < nodes.size(); at++) {
        if (TreeNode* node = nodes[at]) {
            nodes.push_back(node->left);
            nodes.push_back(node->right);
        }
    }
    while (!nodes.empty() && !nodes.back()) nodes.pop_back();
    cout << '[';
    for (size_t at = 0; at < nodes.size(); at++) {
        if (at > 0) cout << ',';
        nodes[at] ? cout << nodes[at]->val : cout << "null";
    }
    cout << ']';
}

}  // namespace glue
