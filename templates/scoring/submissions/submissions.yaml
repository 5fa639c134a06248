wrong_answer/narrow.cpp:
  score: 30
