title: "Write N as the sum of two positive numbers"
isSpecialJudge: true
