accepted/gap.c: {model_solution: true}
