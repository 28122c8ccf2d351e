title: "Count the rooms of a floor plan"
timeLimitMs: 1500
memoryLimitMb: 128
codes:
  correct.c: c99
