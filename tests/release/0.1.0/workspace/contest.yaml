version: 1
id: spring
name: Spring Round
start: 2025-03-01 10:00 +09:00
length: 2h
freeze: 45m
penalty: 15
problems: [gap, {id: parts, label: P}]
languages: [c, cpp, python]
accounts: accounts.csv
