class Solution:
    def nextLargerNodes(self, head: ListNode | None) -> list[int]:
        answer = []
        stack = []
        while head:
            while stack and stack[-1][1] < head.val:
                answer[stack.pop()[0]] = head.val
            stack.append((len(answer), head.val))
            answer.append(0)
            head = head.next
        return answer
