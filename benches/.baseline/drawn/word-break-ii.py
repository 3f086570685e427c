class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)
        sentences = []
        path = []

        def split(start: int) -> None:
            if start == len(s):
                sentences.append(" ".join(path))
                return
            for end in range(start + 1, min(len(s), start + 10) + 1):
                if s[start:end] in words:
                    path.append(s[start:end])
                    split(end)
                    path.pop()

        split(0)
        return sentences
