import json

from solution import Solution

print(json.dumps(Solution().calculateMinimumHP(json.loads(input()))))
