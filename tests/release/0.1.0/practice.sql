PRAGMA application_id = 1245988677;
PRAGMA user_version = 1;
PRAGMA journal_mode = wal;
BEGIN TRANSACTION;
CREATE TABLE accounts (
  id INTEGER PRIMARY KEY,
  username TEXT NOT NULL,
  folded_username TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  role TEXT NOT NULL CHECK (role IN ('team', 'judge', 'admin')),
  password_hash TEXT NOT NULL,
  is_enabled INTEGER NOT NULL,
  is_listed INTEGER NOT NULL DEFAULT 0  -- it came from the accounts file
);
INSERT INTO "accounts" VALUES(1,'root','root','root','admin','$argon2id$v=19$m=19456,t=2,p=1$RBS0y46mJaolIm3vFbB28Q$QTIsIKe588gQWsYAyFITNtHBt3zgvJf3w8k9rDKPybQ',1,0);
INSERT INTO "accounts" VALUES(2,'ada','ada','ada','team','$argon2id$v=19$m=19456,t=2,p=1$OHaZ+KhPwXrKe3OSntPpLg$mDWkKsbM9a4Sy86daI/WBDEMnSNbeyTKniC4XwK7DpY',1,0);
INSERT INTO "accounts" VALUES(3,'minji','minji','김민지','team','$argon2id$v=19$m=19456,t=2,p=1$nipJWoda+rNpRVtF5MyJxg$AyNWsso6XuUOUG9YC+a1dnNh+lidT2jDv4kDfXbM2CY',1,0);
CREATE TABLE clarifications (
  id INTEGER PRIMARY KEY,
  sender INTEGER REFERENCES accounts,     -- null for the jury
  recipient INTEGER REFERENCES accounts,  -- null for the jury, or from it for all
  reply_to INTEGER REFERENCES clarifications,
  problem TEXT NOT NULL,
  text TEXT NOT NULL,
  time INTEGER NOT NULL
);
INSERT INTO "clarifications" VALUES(1,2,NULL,NULL,'gap','May A equal B?',1740791700000);
INSERT INTO "clarifications" VALUES(2,NULL,NULL,1,'gap','Yes, it may.',1740792600000);
CREATE TABLE events (id INTEGER PRIMARY KEY, type TEXT NOT NULL, object INTEGER NOT NULL);
INSERT INTO "events" VALUES(1,'teams',1);
INSERT INTO "events" VALUES(2,'teams',2);
INSERT INTO "events" VALUES(3,'teams',3);
INSERT INTO "events" VALUES(4,'submissions',1);
INSERT INTO "events" VALUES(5,'judgements',1);
INSERT INTO "events" VALUES(6,'runs',1);
INSERT INTO "events" VALUES(7,'judgements',1);
INSERT INTO "events" VALUES(8,'submissions',2);
INSERT INTO "events" VALUES(9,'judgements',2);
INSERT INTO "events" VALUES(10,'runs',2);
INSERT INTO "events" VALUES(11,'judgements',2);
INSERT INTO "events" VALUES(12,'submissions',3);
INSERT INTO "events" VALUES(13,'judgements',3);
INSERT INTO "events" VALUES(14,'runs',3);
INSERT INTO "events" VALUES(15,'judgements',3);
INSERT INTO "events" VALUES(16,'submissions',4);
INSERT INTO "events" VALUES(17,'judgements',4);
INSERT INTO "events" VALUES(18,'runs',4);
INSERT INTO "events" VALUES(19,'judgements',4);
INSERT INTO "events" VALUES(20,'submissions',5);
INSERT INTO "events" VALUES(21,'judgements',5);
INSERT INTO "events" VALUES(22,'runs',5);
INSERT INTO "events" VALUES(23,'judgements',5);
INSERT INTO "events" VALUES(24,'submissions',6);
INSERT INTO "events" VALUES(25,'judgements',6);
INSERT INTO "events" VALUES(26,'runs',6);
INSERT INTO "events" VALUES(27,'judgements',6);
INSERT INTO "events" VALUES(28,'submissions',7);
INSERT INTO "events" VALUES(29,'judgements',7);
INSERT INTO "events" VALUES(30,'runs',7);
INSERT INTO "events" VALUES(31,'judgements',7);
INSERT INTO "events" VALUES(32,'submissions',8);
INSERT INTO "events" VALUES(33,'judgements',8);
INSERT INTO "events" VALUES(34,'runs',8);
INSERT INTO "events" VALUES(35,'judgements',8);
INSERT INTO "events" VALUES(36,'submissions',9);
INSERT INTO "events" VALUES(37,'judgements',9);
INSERT INTO "events" VALUES(38,'runs',9);
INSERT INTO "events" VALUES(39,'judgements',9);
INSERT INTO "events" VALUES(40,'judgements',10);
INSERT INTO "events" VALUES(41,'runs',10);
INSERT INTO "events" VALUES(42,'judgements',10);
INSERT INTO "events" VALUES(43,'clarifications',1);
INSERT INTO "events" VALUES(44,'clarifications',2);
CREATE TABLE files (
  submission INTEGER NOT NULL REFERENCES submissions,
  name TEXT NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (submission, name)
);
INSERT INTO "files" VALUES(1,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); }
' AS BLOB));
INSERT INTO "files" VALUES(2,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a - b); fprintf(stderr, "read %d", b); }
' AS BLOB));
INSERT INTO "files" VALUES(3,'main.cpp',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); std::vector<int> both{a, b}; }
' AS BLOB));
INSERT INTO "files" VALUES(4,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); *(volatile int *)0 = a; }
' AS BLOB));
INSERT INTO "files" VALUES(5,'main.py',CAST('print(input().split()[2])
' AS BLOB));
INSERT INTO "files" VALUES(6,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); for (volatile int i = 0;; i = 0) {} }
' AS BLOB));
INSERT INTO "files" VALUES(7,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a - b); fprintf(stderr, "read %d", b); }
' AS BLOB));
INSERT INTO "files" VALUES(8,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", abs(a - b)); if (a < 0) system("pause"); }
' AS BLOB));
INSERT INTO "files" VALUES(9,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", abs(a - b)); }
' AS BLOB));
CREATE TABLE judgements (
  id INTEGER PRIMARY KEY,
  submission INTEGER NOT NULL REFERENCES submissions,
  rejudging INTEGER REFERENCES rejudgings,
  attempt INTEGER NOT NULL DEFAULT 1,
  failures INTEGER NOT NULL DEFAULT 0,     -- that workers reported
  unanswered INTEGER NOT NULL DEFAULT 0,   -- starts of which nothing more was heard
  started INTEGER,
  ended INTEGER,
  verdict TEXT,
  cpu_us INTEGER,
  memory_bytes INTEGER,
  score REAL
);
INSERT INTO "judgements" VALUES(1,1,NULL,1,0,1,1740790861001,1740790861199,'WA',935,262144,NULL);
INSERT INTO "judgements" VALUES(2,2,NULL,1,0,1,1740791761002,1740791761192,'WA',754,262144,NULL);
INSERT INTO "judgements" VALUES(3,3,NULL,1,0,1,1740792661003,1740792661070,'CE',0,0,NULL);
INSERT INTO "judgements" VALUES(4,4,NULL,1,0,1,1740793561004,1740793561170,'RTE',829,262144,NULL);
INSERT INTO "judgements" VALUES(5,5,NULL,1,0,1,1740794461005,1740794461162,'RTE',51288,7176192,NULL);
INSERT INTO "judgements" VALUES(6,6,NULL,1,0,1,1740795361006,1740795362953,'TLE',1122501,262144,NULL);
INSERT INTO "judgements" VALUES(7,7,NULL,1,0,1,1740796261007,1740796261046,'WA',934,262144,3.00000000000000035518e+01);
INSERT INTO "judgements" VALUES(8,8,NULL,1,0,1,1740797161008,1740797161215,'AC',1074,524288,NULL);
INSERT INTO "judgements" VALUES(9,9,NULL,1,0,1,1740798061009,1740798061217,'AC',1146,262144,100.0);
INSERT INTO "judgements" VALUES(10,1,1,1,0,1,1740790861010,1740790861090,'WA',1214,262144,NULL);
CREATE TABLE outcomes (judgement INTEGER PRIMARY KEY REFERENCES judgements, outcome TEXT NOT NULL);
INSERT INTO "outcomes" VALUES(1,'{"version":1,"verdict":"WA","cpu_us":935,"memory_bytes":262144,"score":null,"max_score":null,"reason":"expected 5, got 13 (line 1, column 1)","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"WA",935,256]]},"failed_test":{"index":0,"name":"sample/1","input":{"text":"9 4\n","bytes":4,"cut":false},"expected":{"text":"5\n","bytes":2,"cut":false},"output":{"text":"13\n","bytes":3,"cut":false},"errors":null},"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(2,'{"version":1,"verdict":"WA","cpu_us":754,"memory_bytes":262144,"score":null,"max_score":null,"reason":"expected 1000, got -1000 (line 1, column 1)","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"AC",742,256],[1,"WA",754,256]]},"failed_test":{"index":1,"name":"secret/001-rising","input":{"text":"0 1000\n","bytes":7,"cut":false},"expected":{"text":"1000\n","bytes":5,"cut":false},"output":{"text":"-1000\n","bytes":6,"cut":false},"errors":{"text":"read 1000","bytes":9,"cut":false}},"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(3,'{"version":1,"verdict":"CE","cpu_us":0,"memory_bytes":0,"score":null,"max_score":null,"reason":"main.cpp:3:57: error: \u2018vector\u2019 is not a member of \u2018std\u2019","compile_log":"main.cpp: In function \u2018int main()\u2019:\nmain.cpp:3:57: error: \u2018vector\u2019 is not a member of \u2018std\u2019\n    3 | int main(void) { int a, b; scanf(\"%d %d\", &a, &b); std::vector<int> both{a, b}; }\n      |                                                         ^~~~~~\nmain.cpp:3:1: note: \u2018std::vector\u2019 is defined in header \u2018<vector>\u2019; did you forget to \u2018#include <vector>\u2019?\n    2 | #include <stdlib.h>\n  +++ |+#include <vector>\n    3 | int main(void) { int a, b; scanf(\"%d %d\", &a, &b); std::vector<int> both{a, b}; }\nmain.cpp:3:64: error: expected primary-expression before \u2018int\u2019\n    3 | int main(void) { int a, b; scanf(\"%d %d\", &a, &b); std::vector<int> both{a, b}; }\n      |                                                                ^~~\n","hints":["add #include <vector> at the top of the file"],"notes":[],"tally":{"tests":0,"samples":0,"runs":[]},"failed_test":null,"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(4,'{"version":1,"verdict":"RTE","cpu_us":829,"memory_bytes":262144,"score":null,"max_score":null,"reason":"segmentation fault","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"RTE",829,256]]},"failed_test":{"index":0,"name":"sample/1","input":{"text":"9 4\n","bytes":4,"cut":false},"expected":{"text":"5\n","bytes":2,"cut":false},"output":{"text":"","bytes":0,"cut":false},"errors":null},"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(5,'{"version":1,"verdict":"RTE","cpu_us":51288,"memory_bytes":7176192,"score":null,"max_score":null,"reason":"uncaught IndexError: list index out of range, main.py:1","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"RTE",51288,7008]]},"failed_test":{"index":0,"name":"sample/1","input":{"text":"9 4\n","bytes":4,"cut":false},"expected":{"text":"5\n","bytes":2,"cut":false},"output":{"text":"","bytes":0,"cut":false},"errors":{"text":"Traceback (most recent call last):\n  File \"/box/main.py\", line 1, in <module>\n    print(input().split()[2])\n          ~~~~~~~~~~~~~~~^^^\nIndexError: list index out of range\n","bytes":173,"cut":false}},"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(6,'{"version":1,"verdict":"TLE","cpu_us":1122501,"memory_bytes":262144,"score":null,"max_score":null,"reason":"still computing after 1.12 s of CPU time; the limit is 1 s","compile_log":"main.c: In function \u2018main\u2019:\nmain.c:3:70: warning: variable \u2018i\u2019 set but not used [-Wunused-but-set-variable]\n    3 | int main(void) { int a, b; scanf(\"%d %d\", &a, &b); for (volatile int i = 0;; i = 0) {} }\n      |                                                                      ^\n","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"TLE",1122501,256]]},"failed_test":{"index":0,"name":"sample/1","input":{"text":"9 4\n","bytes":4,"cut":false},"expected":{"text":"5\n","bytes":2,"cut":false},"output":{"text":"","bytes":0,"cut":false},"errors":null},"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(7,'{"version":1,"verdict":"WA","cpu_us":934,"memory_bytes":262144,"score":30.000000000000004,"max_score":100.0,"reason":"expected 77, got -77 (line 1, column 1)","compile_log":"","hints":[],"notes":[],"tally":{"tests":3,"samples":1,"runs":[[0,"AC",809,256],[1,"AC",924,256],[2,"WA",934,256]]},"failed_test":{"index":2,"name":"secret/unordered/1","input":{"text":"3 80\n","bytes":5,"cut":false},"expected":{"text":"77\n","bytes":3,"cut":false},"output":{"text":"-77\n","bytes":4,"cut":false},"errors":{"text":"read 80","bytes":7,"cut":false}},"problem_hash":"c49fd93829397ce01555965428dfcd29e11e362e2e4ccec161b8855004b0af59","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(8,'{"version":1,"verdict":"AC","cpu_us":1074,"memory_bytes":524288,"score":null,"max_score":null,"reason":"","compile_log":"","hints":[],"notes":["main.c:3: system(\"pause\") is for Windows, and other judges may count it as an error; remove it"],"tally":{"tests":6,"samples":1,"runs":[[0,"AC",1074,512],[1,"AC",916,256],[2,"AC",870,256],[3,"AC",841,256],[4,"AC",824,256],[5,"AC",1037,512]]},"failed_test":null,"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(9,'{"version":1,"verdict":"AC","cpu_us":1146,"memory_bytes":262144,"score":100.0,"max_score":100.0,"reason":"","compile_log":"","hints":[],"notes":[],"tally":{"tests":3,"samples":1,"runs":[[0,"AC",917,256],[1,"AC",1146,256],[2,"AC",883,256]]},"failed_test":null,"problem_hash":"c49fd93829397ce01555965428dfcd29e11e362e2e4ccec161b8855004b0af59","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(10,'{"version":1,"verdict":"WA","cpu_us":1214,"memory_bytes":262144,"score":null,"max_score":null,"reason":"expected 5, got 13 (line 1, column 1)","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"WA",1214,256]]},"failed_test":{"index":0,"name":"sample/1","input":{"text":"9 4\n","bytes":4,"cut":false},"expected":{"text":"5\n","bytes":2,"cut":false},"output":{"text":"13\n","bytes":3,"cut":false},"errors":null},"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
CREATE TABLE rejudgings (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, subject TEXT NOT NULL);
INSERT INTO "rejudgings" VALUES(1,1740791700000,'#1');
CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts,
  expires INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "sessions" VALUES('752e76cbdf37ac757b83558c6e05d41870555e34eaad0ad3d0f422871adfd9b8',3,1740790800000);
INSERT INTO "sessions" VALUES('a1127b9dc4b103a94d35d59fd6885a883009778373414db790419d9d13035c83',2,1740790800000);
INSERT INTO "sessions" VALUES('b83fc4435b3ee6682970c4fc179488003467d1cfb903d9b6a030718e92dfc814',1,1740790800000);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('contest','');
INSERT INTO "settings" VALUES('created','2025-03-01T01:00:00.000Z');
INSERT INTO "settings" VALUES('freeze_time','');
INSERT INTO "settings" VALUES('hash of gap','c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02');
INSERT INTO "settings" VALUES('hash of parts','c49fd93829397ce01555965428dfcd29e11e362e2e4ccec161b8855004b0af59');
INSERT INTO "settings" VALUES('instance','b6384858cafd4500');
CREATE TABLE submissions (
  id INTEGER PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts,
  problem TEXT NOT NULL,
  language TEXT NOT NULL,
  entry_point TEXT NOT NULL,
  time INTEGER NOT NULL,
  judgement INTEGER REFERENCES judgements,  -- the newest that has ended
  verdict TEXT                              -- that one's
);
INSERT INTO "submissions" VALUES(1,2,'gap','c','',1740790860000,10,'WA');
INSERT INTO "submissions" VALUES(2,2,'gap','c','',1740791760000,2,'WA');
INSERT INTO "submissions" VALUES(3,2,'gap','cpp','',1740792660000,3,'CE');
INSERT INTO "submissions" VALUES(4,2,'gap','c','',1740793560000,4,'RTE');
INSERT INTO "submissions" VALUES(5,2,'gap','python','',1740794460000,5,'RTE');
INSERT INTO "submissions" VALUES(6,2,'gap','c','',1740795360000,6,'TLE');
INSERT INTO "submissions" VALUES(7,2,'parts','c','',1740796260000,7,'WA');
INSERT INTO "submissions" VALUES(8,2,'gap','c','',1740797160000,8,'AC');
INSERT INTO "submissions" VALUES(9,3,'parts','c','',1740798060000,9,'AC');
CREATE INDEX sessions_by_account ON sessions (account);
CREATE INDEX submissions_by_account ON submissions (account);
CREATE INDEX submissions_by_problem ON submissions (problem);
CREATE INDEX submissions_by_verdict ON submissions (verdict);
CREATE INDEX judgements_by_submission ON judgements (submission);
CREATE INDEX judgements_by_rejudging ON judgements (rejudging) WHERE rejudging IS NOT NULL;
CREATE INDEX judgements_open ON judgements (id) WHERE verdict IS NULL;
COMMIT;
