class FrontMiddleBackQueue {
    deque<int> items;

    int take(int index) {
        if (items.empty()) return -1;
        int val = items[index];
        items.erase(items.begin() + index);
        return val;
    }

public:
    FrontMiddleBackQueue() {}

    void pushFront(int val) {
        items.push_front(val);
    }

    void pushMiddle(int val) {
        items.insert(items.begin() + items.size() / 2, val);
    }

    void pushBack(int val) {
        items.push_back(val);
    }

    int popFront() {
        return take(0);
    }

    int popMiddle() {
        return take(((int)items.size() - 1) / 2);
    }

    int popBack() {
        return take((int)items.size() - 1);
    }
};
