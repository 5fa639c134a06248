version: 1
allowances: baekjoon
