//! The names of topics. A tag is stored as the site's slug, and shown in Chinese by leetcode.cn's name for it.

use crate::system::locale::Locale;

/// A tag that the site does not know is the user's own, and stays as it is.
pub fn name(tag: &str, locale: Locale) -> &str {
    let chinese = CHINESE.iter().find(|(slug, _)| *slug == tag).map_or(tag, |(_, name)| name);
    locale.pick(tag, chinese)
}

pub fn list(tags: &[String], locale: Locale) -> String {
    let names: Vec<_> = tags.iter().map(|tag| name(tag, locale)).collect();
    names.join(locale.pick(", ", "、"))
}

const CHINESE: &[(&str, &str)] = &[
    ("array", "数组"),
    ("backtracking", "回溯"),
    ("binary-indexed-tree", "树状数组"),
    ("binary-search", "二分查找"),
    ("binary-search-tree", "二叉搜索树"),
    ("binary-tree", "二叉树"),
    ("bit-manipulation", "位运算"),
    ("bitmask", "状态压缩"),
    ("brainteaser", "脑筋急转弯"),
    ("breadth-first-search", "广度优先搜索"),
    ("bucket-sort", "桶排序"),
    ("combinatorics", "组合数学"),
    ("counting", "计数"),
    ("counting-sort", "计数排序"),
    ("data-stream", "数据流"),
    ("depth-first-search", "深度优先搜索"),
    ("design", "设计"),
    ("divide-and-conquer", "分治"),
    ("doubly-linked-list", "双向链表"),
    ("dynamic-programming", "动态规划"),
    ("enumeration", "枚举"),
    ("eulerian-circuit", "欧拉回路"),
    ("game-theory", "博弈"),
    ("geometry", "几何"),
    ("graph", "图"),
    ("greedy", "贪心"),
    ("hash-function", "哈希函数"),
    ("hash-table", "哈希表"),
    ("heap-priority-queue", "堆（优先队列）"),
    ("interactive", "交互"),
    ("intervals", "区间"),
    ("iterator", "迭代器"),
    ("line-sweep", "扫描线"),
    ("linked-list", "链表"),
    ("math", "数学"),
    ("matrix", "矩阵"),
    ("memoization", "记忆化搜索"),
    ("merge-sort", "归并排序"),
    ("minimum-spanning-tree", "最小生成树"),
    ("monotonic-queue", "单调队列"),
    ("monotonic-stack", "单调栈"),
    ("number-theory", "数论"),
    ("ordered-set", "有序集合"),
    ("prefix-sum", "前缀和"),
    ("probability-and-statistics", "概率与统计"),
    ("queue", "队列"),
    ("quickselect", "快速选择"),
    ("radix-sort", "基数排序"),
    ("randomized", "随机化"),
    ("recursion", "递归"),
    ("rejection-sampling", "拒绝采样"),
    ("reservoir-sampling", "水塘抽样"),
    ("rolling-hash", "滚动哈希"),
    ("segment-tree", "线段树"),
    ("shortest-path", "最短路"),
    ("simulation", "模拟"),
    ("sliding-window", "滑动窗口"),
    ("sorting", "排序"),
    ("stack", "栈"),
    ("string", "字符串"),
    ("string-matching", "字符串匹配"),
    ("suffix-array", "后缀数组"),
    ("topological-sort", "拓扑排序"),
    ("tree", "树"),
    ("trie", "字典树"),
    ("two-pointers", "双指针"),
    ("union-find", "并查集"),
];
