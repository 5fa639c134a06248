version: 1
name: 'Quotient'
compare: lines
tolerance: 0.0001
allowances: baekjoon
time_limit: 0.5
memory_limit: 48
