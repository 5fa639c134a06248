accepted/bfs.cpp:
  model_solution: true
