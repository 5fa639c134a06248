wrong_answer/narrow.cpp:
  score: "{{small_points}}"
