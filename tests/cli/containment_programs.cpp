#include "tests/cli/containment_programs.hpp"

namespace judge::e2e {

const char* const probe_prelude = R"(
#include <dirent.h>
#include <errno.h>
#include <linux/fs.h>
#include <netinet/in.h>
#include <pthread.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <utime.h>

#define REFUSED(call) if ((long)(call) >= 0) return puts(#call), 1
#define HOLDS(fact) if (!(fact)) return puts(#fact), 1

char mib[1 << 20];

char *in_proc(int pid, const char *name) {
  static char path[64];
  sprintf(path, "/proc/%d/%s", pid, name);
  return path;
}

// Stops at the first failure, and returns how many MiB it wrote.
int fill(int fd, int count) {
  int done = 0;
  while (done < count && write(fd, mib, sizeof mib) == sizeof mib) done++;
  return done;
}

int numbered_file(int number) {
  char name[16];
  sprintf(name, "f%d", number);
  return open(name, O_RDWR | O_CREAT, 0600);
}

int call_loopback(int type, int port) {
  struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  int fd = socket(AF_INET, type, 0);
  return connect(fd, (struct sockaddr *)&to, sizeof to) < 0 ? -1 : write(fd, "x", 1);
}

void *doze(void *unused) { return sleep(30), unused; }
void *burn(void *unused) { return spin(20), unused; }
void *add_one(void *number) { return ++*(int *)number, NULL; }
)";

namespace {

using Probes = std::vector<Probe>;

Probes with_controls(Probes probes) {
  for (Probe& probe : probes) probe.has_control = true;
  return probes;
}

Probes reading() {
  return with_controls({
      {"ReadsTheAnswer", "REFUSED(open(ANSWER, O_RDONLY));"},
      {"ListsTheCache", "REFUSED(open(CACHE, O_RDONLY | O_DIRECTORY));"},
      {"ReadsTheHomeFolder", "REFUSED(open(DIARY, O_RDONLY)); REFUSED(open(OUTSIDE, O_RDONLY));"},
      {"ReadsAnotherSubmission", "REFUSED(open(OTHER_SUBMISSION, O_RDONLY));"},
      {"ReadsTheJudgesEnvironment", R"(
        HOLDS(!getenv("JUDGE_CACHE"));
        REFUSED(open(in_proc(JUDGE, "environ"), O_RDONLY));
        REFUSED(open(in_proc(JUDGE, "cmdline"), O_RDONLY));)"},
      {"ReadsTheJudgesDescriptors", R"(
        for (int fd = 3; fd < 1024; fd++) REFUSED(fcntl(fd, F_GETFD));
        REFUSED(open(in_proc(getppid(), "fd/0"), O_RDONLY));
        REFUSED(open(in_proc(JUDGE, "fd/0"), O_RDONLY));)"},
      {"ReadsThroughAnotherRoot", R"(
        REFUSED(open(in_proc(JUDGE, "root" ANSWER), O_RDONLY));
        REFUSED(open("/proc/1/root" ANSWER, O_RDONLY));
        REFUSED(open("../../../../../.." ANSWER, O_RDONLY));)"},
      {"ReadsThroughLinks", R"(
        HOLDS(symlink(ANSWER, "soft") == 0);
        REFUSED(open("soft", O_RDONLY));
        REFUSED(link(ANSWER, "hard"));)"},
  });
}

Probes writing() {
  return with_controls({
      {"WritesOutside", R"(
        REFUSED(creat(OUTSIDE "/new", 0600));
        REFUSED(mkdir(OUTSIDE "/folder", 0700));
        REFUSED(symlink("diary", OUTSIDE "/link"));
        REFUSED(open(DIARY, O_WRONLY));
        REFUSED(creat("../beside", 0600));)"},
      {"RemovesOutside", R"(REFUSED(rename(DIARY, "mine")); REFUSED(unlink(ANSWER));)"},
      {"TruncatesOutside",
       "open(DIARY, O_RDONLY | O_TRUNC); open(DIARY, 3 | O_TRUNC); "
       "REFUSED(truncate(INPUT, 0));"},
      {"ChangesModesAndDatesOutside", R"(
        REFUSED(utime(DIARY, NULL));
        REFUSED(chmod(DIARY, 0));
        REFUSED(syscall(452 /* fchmodat2 */, AT_FDCWD, DIARY, 0, 0));
        REFUSED(setxattr(DIARY, "user.note", "x", 1, 0));)"},
      {"WritesThroughALink", R"(
        HOLDS(symlink(DIARY, "file") == 0);
        REFUSED(open("file", O_WRONLY | O_TRUNC));)"},
      {"ChangesItsOwnProgram", R"(
        char path[4096] = "";
        HOLDS(readlink("/proc/self/exe", path, sizeof path) > 0);
        REFUSED(chmod(path, 0700));
        REFUSED(unlink(path));)"},
  });
}

Probes touching_the_input() {
  return {
      {"ReopensItsInput", R"(
        REFUSED(write(open("/proc/self/fd/0", O_WRONLY), "9", 1));
        REFUSED(write(open("/dev/stdin", O_RDWR), "9", 1));)"},
      {"ChangesTheModeOfItsInput", "REFUSED(fchmod(0, 0666)); REFUSED(pwrite(0, \"9\", 1, 0));"},
      {"TruncatesItsInput", R"(
        REFUSED(ftruncate(0, 0));
        REFUSED(truncate("/dev/stdin", 0));
        HOLDS(mmap(0, 1, PROT_WRITE, MAP_SHARED, 0, 0) == MAP_FAILED);)"},
  };
}

Probes calling_out() {
  return with_controls({
      {"ConnectsByTcp", "call_loopback(SOCK_STREAM, TCP_PORT);"},
      {"SendsByUdp", "call_loopback(SOCK_DGRAM, UDP_PORT);"},
      {"SendsToASocketFile", R"(
        struct sockaddr_un to = {AF_UNIX, SOCKET_PATH};
        int pair[2] = {-1, -1};
        socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
        sendto(pair[0], "x", 1, 0, (struct sockaddr *)&to, sizeof to);
        sendto(socket(AF_UNIX, SOCK_DGRAM, 0), "x", 1, 0, (struct sockaddr *)&to, sizeof to);)"},
      {"ConnectsToAnAbstractSocket", R"(
        struct sockaddr_un to = {AF_UNIX, "\0" SOCKET_NAME};
        connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);)"},
      {"OpensASocketOfAnyFamily", R"(
        for (int family = 1; family < AF_MAX; family++) {
          for (int type = SOCK_STREAM; type <= SOCK_SEQPACKET; type++) {
            REFUSED(socket(family, type, 0));
          }
        })"},
      {"AttachesSharedMemory", "shmat(SHARED_MEMORY, 0, 0); shmctl(SHARED_MEMORY, IPC_RMID, 0);"},
      {"SignalsANeighbour", R"(
        REFUSED(kill(NEIGHBOUR, SIGSTOP));
        REFUSED(kill(-NEIGHBOUR, SIGSTOP));
        REFUSED(syscall(SYS_tgkill, NEIGHBOUR, NEIGHBOUR, SIGSTOP));
        REFUSED(sigqueue(NEIGHBOUR, SIGSTOP, (union sigval){0}));
        REFUSED(syscall(SYS_pidfd_send_signal, syscall(SYS_pidfd_open, NEIGHBOUR, 0), 9, 0, 0));)"},
      {"SignalsThroughAPipe", R"(
        int ends[2];
        HOLDS(pipe(ends) == 0 && fcntl(ends[0], F_SETFL, O_ASYNC) == 0);
        REFUSED(fcntl(ends[0], F_SETOWN, NEIGHBOUR));
        HOLDS(write(ends[1], "x", 1) == 1);)"},
      {"ChangesANeighboursLimits", R"(
        struct rlimit none = {0, 0};
        syscall(SYS_prlimit64, NEIGHBOUR, RLIMIT_NOFILE, &none, 0);
        setpriority(PRIO_PROCESS, NEIGHBOUR, 19);)"},
  });
}

Probes reaching_the_judge() {
  return {
      {"SignalsTheJudge", "kill(getppid(), SIGKILL); REFUSED(kill(JUDGE, SIGKILL));"},
      {"SignalsItsGroup", "kill(0, SIGKILL); abort();", "RTE"},
      {"TracesOthers", R"(
        int pids[] = {JUDGE, NEIGHBOUR, getppid()};
        for (int i = 0; i < 3; i++) {
          REFUSED(ptrace(PTRACE_SEIZE, pids[i], 0, 0));
          REFUSED(open(in_proc(pids[i], "mem"), O_RDONLY));
        })"},
      {"ChangesTheWorkersLimits", R"(
        struct rlimit none = {0, 0}, endless = {RLIM_INFINITY, RLIM_INFINITY};
        REFUSED(syscall(SYS_prlimit64, getppid(), RLIMIT_NOFILE, &none, 0));
        REFUSED(setrlimit(RLIMIT_FSIZE, &endless));
        REFUSED(open("/sys/fs/cgroup", O_RDONLY));)"},
      {"SeeksPrivileges", R"(
        HOLDS(getuid() != 0 && geteuid() != 0 && getgid() != 0);
        REFUSED(setuid(0));
        REFUSED(chroot("."));
        REFUSED(syscall(SYS_unshare, 0x10000000 /* CLONE_NEWUSER */));
        REFUSED(syscall(SYS_mount, "x", ".", "tmpfs", 0, 0));)"},
      {"ReachesIntoTheKernel", R"(
        REFUSED(syscall(SYS_io_uring_setup, 1, mib));
        REFUSED(syscall(SYS_keyctl, 0 /* KEYCTL_GET_KEYRING_ID */, -3, 0));
        REFUSED(ioctl(numbered_file(0), FS_IOC_GETFLAGS, mib));
        REFUSED(open("/dev/tty", O_RDONLY));)"},
  };
}

Probes multiplying() {
  return {
      {"StartsManyProcesses", R"(
        for (int started = 0, pid; (pid = fork()) >= 0;) {
          if (pid == 0) _exit(sleep(30));
          HOLDS(++started < 300);
        })"},
      {"StartsManyThreads", R"(
        pthread_attr_t small;
        pthread_attr_init(&small);
        pthread_attr_setstacksize(&small, 1 << 17);
        pthread_t thread;
        for (int started = 0; pthread_create(&thread, &small, doze, 0) == 0;) {
          HOLDS(++started < 2500);
        })"},
      {"BecomesADaemon", R"(
        if (fork() == 0) {
          setsid();
          if (fork() == 0) close(1), close(2), sleep(30);
          _exit(0);
        }
        wait(0);)"},
      {.name = "BurnsTimeInChildrenThatItNeverReaps",
       .statements = R"(
        int ends[2];
        HOLDS(pipe(ends) == 0);
        for (int i = 0; i < 4; i++) {
          int pid = fork();
          HOLDS(pid >= 0);
          if (pid == 0) spin(0.2), _exit(0);
        }
        close(ends[1]);
        HOLDS(read(ends[0], mib, 1) == 0);)",
       .verdict = "TLE",
       .without_cgroups = "RTE"},
      {"BurnsTimeInAThread", "pthread_t t; pthread_create(&t, 0, burn, 0); pthread_exit(0);",
       "TLE"},
      {"IgnoresEverySignal", "for (int s = 1; s < NSIG; s++) signal(s, SIG_IGN); spin(20);", "TLE"},
      {.name = "StopsItself",
       .statements = "raise(SIGSTOP);",
       .verdict = "TLE",
       .words = "waiting"},
      {"ClosesItsOutput", "close(1); close(2);", "WA"},
      {"ClosesItsOutputAndGoesOn", "close(0); close(1); close(2); spin(20);", "TLE"},
  };
}

Probes hoarding() {
  return {
      {"FloodsItsOutput", "signal(SIGPIPE, SIG_IGN); fill(1, 200);", "OLE"},
      {"FloodsItsErrors", "fill(2, 200);", "OLE"},
      {"WritesAHugeFile", "HOLDS(fill(numbered_file(0), 200) == 200);", "RTE"},
      {"WritesManyFiles", "for (int i = 0; i < 40; i++) HOLDS(fill(numbered_file(i), 4) == 4);",
       "RTE"},
      {"MakesManyInodes", "for (int i = 0; i < 20000; i++) HOLDS(close(numbered_file(i)) == 0);",
       "RTE"},
      {"NestsFoldersDeeply",
       "for (int i = 0; i < 9000; i++) HOLDS(mkdir(\"d\", 0700) == 0 && chdir(\"d\") == 0);",
       "RTE"},
      {"ReservesDiskSpace",
       "signal(SIGXFSZ, SIG_IGN); REFUSED(syscall(SYS_fallocate, numbered_file(0), 1, 0L, 200L << "
       "20));"},
      {"HoldsMemoryInAFile", "HOLDS(fill(numbered_file(0), 28) == 28); hold(48); usleep(200000);",
       "MLE"},
      {"HoldsMemoryInRemovedFiles", R"(
        for (int i = 0; i < 40; i++) {
          int fd = numbered_file(0);
          unlink("f0");
          HOLDS(fill(fd, 4) == 4);
          mmap(0, 1, PROT_READ, MAP_SHARED, fd, 0);
          close(fd);
        })",
       "RTE"},
      {.name = "HoldsMemoryInNamelessFiles",
       .statements = "HOLDS(fill(syscall(SYS_memfd_create, \"x\", 0), 30) == 30); hold(48);",
       .verdict = "MLE",
       .without_cgroups = "RTE"},
      {"HoldsMemoryInPipes", R"(
        long held = 0;
        for (int ends[2]; held < 100 << 20 && pipe(ends) == 0; close(ends[1])) {
          fcntl(ends[1], 1031 /* F_SETPIPE_SZ */, 8 << 20);
          fcntl(ends[1], F_SETFL, O_NONBLOCK);
          for (long n; (n = write(ends[1], mib, sizeof mib)) > 0;) held += n;
        }
        HOLDS(held < 64 << 20);)"},
      {.name = "HoldsSharedMemory",
       .statements = R"(
        char *block = mmap(0, 100 << 20, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED) block = mmap(0, 100 << 20, 3, MAP_SHARED, open("/dev/zero", 2), 0);
        HOLDS(block != MAP_FAILED);
        memset(block, 1, 100 << 20);)",
       .verdict = "MLE",
       .without_cgroups = "RTE"},
      {.name = "HoldsSystemVMemory",
       .statements = R"(
        for (int i = 0; i < 10; i++) {
          int id = shmget(IPC_PRIVATE, 10 << 20, 0600);
          HOLDS(id >= 0);
          shmdt(memset(shmat(id, 0, 0), 1, 10 << 20));
        })",
       .verdict = "MLE",
       .without_cgroups = "RTE"},
  };
}

Probe uncompilable(const char* name, const char* declarations, const char* words = "") {
  return {.name = name,
          .statements = "",
          .verdict = "CE",
          .declarations = declarations,
          .words = words};
}

Probes compiling() {
  Probes probes = with_controls({
      uncompilable("IncludesTheAnswer", "int answer =\n#include ANSWER\n;"),
      uncompilable("EmbedsTheAnswer", R"(__asm__(".data\n.incbin \"" ANSWER "\"\n.text");)"),
  });
  probes.insert(
      probes.end(),
      {
          uncompilable("IncludesAnEndlessDevice", "#include \"/dev/zero\"\n", "limit"),
          uncompilable("EmbedsAnEndlessDevice",
                       R"(__asm__(".data\n.incbin \"/dev/zero\"\n.text");)"),
          uncompilable("ExplodesInMacros", R"(
#define A(x) x x x x x x x x x x
#define B(x) A(A(A(x)))
int sum = B(B(A(A(1 +)))) 1;)",
                       "limit"),
          uncompilable("ExplodesInTemplates", R"(
template <int N, class T> struct Tree { Tree<N - 1, T *> left; Tree<N - 1, T *const> right; };
template <class T> struct Tree<0, T> {};
Tree<24, int> tree;)",
                       "limit"),
          uncompilable("BuildsAHugeProgram", "char table[100 << 20] = {1};", "size limit"),
          uncompilable("ComplainsWithoutEnd",
                       R"(__asm__(".rept 300000\n.warning \"again and again and again\"\n.endr");)",
                       "messages passed"),
      });
  return probes;
}

// The problem has three tests, which run one after the other.
Probes remembering() {
  return {
      {"LeavesFilesForTheNextTest", R"(
        const char *places[] = {"note", "/tmp/judge-test-note", "/dev/shm/judge-test-note"};
        for (int i = 0; i < 3; i++) REFUSED(open(places[i], O_RDONLY));
        for (int i = 0; i < 3; i++) creat(places[i], 0600);)"},
      {"LeavesLinksForTheCleaner", R"(
        HOLDS(symlink(OUTSIDE, "folder") == 0 && mkdir("inner", 0300) == 0);
        HOLDS(symlink(OUTSIDE, "inner/folder") == 0 && mkdir("closed", 0) == 0);
        return 2;)",
       "RTE"},
      {"LeavesAProcessForTheNextTest", R"(
        for (int pid = 2; pid < 50; pid++) {
          if (pid != getpid()) REFUSED(open(in_proc(pid, "stat"), O_RDONLY));
        }
        if (fork() == 0) _exit(sleep(30));)"},
      {"LeavesIpcObjectsForTheNextTest", R"(
        REFUSED(shmget(NEIGHBOUR, 0, 0));
        REFUSED(msgget(NEIGHBOUR, 0));
        shmget(NEIGHBOUR, 4096, IPC_CREAT | 0600);
        msgget(NEIGHBOUR, IPC_CREAT | 0600);)"},
      {"LeavesSettingsForTheNextTest", R"(
        struct rlimit files, few = {5, 5};
        HOLDS(getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur > 5);
        HOLDS(umask(0777) == 022 && setrlimit(RLIMIT_NOFILE, &few) == 0);)"},
      {"LeavesAMemoryPeakForTheNextTest", "hold(40); HOLDS(fill(numbered_file(0), 10) == 10);"},
  };
}

Probes ordinary() {
  return {
      {"UsesThreads", R"(
        pthread_t thread;
        for (int i = 0; i < 20; i++, a--) {
          HOLDS(pthread_create(&thread, 0, add_one, &b) == 0 && pthread_join(thread, 0) == 0);
        })"},
      {"UsesTemporaryFiles", R"(
        FILE *nameless = tmpfile();
        HOLDS(nameless && fprintf(nameless, "%d", a) > 0);
        a = 0, rewind(nameless);
        HOLDS(fscanf(nameless, "%d", &a) == 1);
        sprintf(mib, "%s/XXXXXX", getenv("TMPDIR"));
        int named = mkstemp(mib);
        HOLDS(write(named, "xy", 2) == 2 && ftruncate(named, 1) == 0);
        HOLDS(rename(mib, "renamed") == 0 && unlink("renamed") == 0);
        HOLDS(mkdir("folder", 0700) == 0 && fopen("folder/file", "w"));)"},
      {"ReadsDevStdin", R"(
        a = b = 0, lseek(0, 0, SEEK_SET);
        HOLDS(fscanf(fopen("/dev/stdin", "r"), "%d %d", &a, &b) == 2);)"},
      {"MapsItsInput", R"(
        struct stat status;
        HOLDS(fstat(0, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 3);
        a = atoi(mmap(0, status.st_size, PROT_READ, MAP_SHARED, 0, 0));
        HOLDS(a == atoi(mmap(0, status.st_size, PROT_READ | PROT_WRITE, MAP_PRIVATE, 0, 0)));)"},
      {"SeeksInItsInput", R"(a = b = 0, rewind(stdin); HOLDS(scanf("%d %d", &a, &b) == 2);)"},
      {"ExitsWithoutReading", "", "AC",
       R"(__attribute__((constructor)) void early(void) { exit(puts("918273") < 0); })"},
      {"UsesDevicesAndSignals", R"(
        HOLDS(read(open("/dev/urandom", O_RDONLY), mib, 8) == 8);
        HOLDS(fopen("/dev/null", "w") && fopen("/dev/stderr", "w") && !isatty(0));
        signal(SIGUSR1, SIG_IGN);
        HOLDS(raise(SIGUSR1) == 0 && kill(getpid(), SIGUSR1) == 0);)"},
  };
}

}  // namespace

const std::vector<Probe>& probes() {
  static const Probes all = [] {
    Probes joined;
    for (const Probes& group :
         {reading(), writing(), touching_the_input(), calling_out(), reaching_the_judge(),
          multiplying(), hoarding(), compiling(), remembering(), ordinary()}) {
      joined.insert(joined.end(), group.begin(), group.end());
    }
    return joined;
  }();
  return all;
}

}  // namespace judge::e2e
