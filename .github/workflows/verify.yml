name: verify
on: [push, pull_request]
permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      JUDGE_CACHE: /tmp/judge-cache
    steps:
      - uses: actions/checkout@v4
      - id: build
        uses: actions/cache@v4
        with:
          path: build
          key: build-${{ hashFiles('CMakeLists.txt', 'cmake/**', 'judge/**', 'scripts/setup.sh') }}
      # The checkout's files are newer than the build, but the key shows that they are the same.
      - if: steps.build.outputs.cache-hit == 'true'
        run: touch build/judge.stamp
      - uses: actions/cache@v4
        with:
          path: /tmp/judge-cache
          key: results-${{ github.run_id }}
          restore-keys: results-
      - run: scripts/set-up --without-server
      - run: scripts/judge verify --time-margins warn --junit out/junit.xml --html out/report.html
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: verify
          path: out

  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      # Docker's defaults leave only Landlock, and the tests cover namespaces and cgroups too.
      options: --init --privileged --cgroupns=host
    steps:
      - uses: actions/checkout@v4
      - name: Let an ordinary user make namespaces, which Ubuntu's kernel forbids
        run: |
          setting=/proc/sys/kernel/apparmor_restrict_unprivileged_userns
          if [ -e "$setting" ]; then echo 0 >"$setting"; fi
      # The build is not cached: a checkout is newer than any build, so all would be compiled again.
      - run: .ci/run
