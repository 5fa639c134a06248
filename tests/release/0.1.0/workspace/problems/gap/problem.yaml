problem_format_version: 2025-09
name: {en: The Gap, ko: 두 수의 차}
uuid: 3d5b0c52-7e19-4f6a-b1c4-92a07e6d5f01
limits: {time_limit: 1, memory: 64}
