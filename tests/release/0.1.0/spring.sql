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
INSERT INTO "accounts" VALUES(1,'owls','owls','Night Owls','team','$argon2id$v=19$m=19456,t=2,p=1$JQaYp6mmQRuvVsBXR2ztEg$XE9xHh7hsLBlKTjo6JYKqHyUVSIzBZQTL8sop943p1s',1,1);
INSERT INTO "accounts" VALUES(2,'foxes','foxes','여우, 셋','team','$argon2id$v=19$m=19456,t=2,p=1$9p63lcX/rd3FnXk4B8a4mw$agaccNbhexrfX+rayrzhK+xVpAbSH63dPg2W4d1S0k4',1,1);
INSERT INTO "accounts" VALUES(3,'jury','jury','The Jury','judge','$argon2id$v=19$m=19456,t=2,p=1$Es+a3Hwoula3lvA4HgdlwQ$5v98O8CaCk7K14hdcwe7GUbbShuMeqoxKSVdRSTKilc',1,1);
INSERT INTO "accounts" VALUES(4,'root','root','The Admin','admin','$argon2id$v=19$m=19456,t=2,p=1$fimIrWtfFDEQ2bkz7iTB/g$9oCl3V24dU1akIlFHDU3R6lsV9/URPId93sedqH6CiU',1,1);
CREATE TABLE clarifications (
  id INTEGER PRIMARY KEY,
  sender INTEGER REFERENCES accounts,     -- null for the jury
  recipient INTEGER REFERENCES accounts,  -- null for the jury, or from it for all
  reply_to INTEGER REFERENCES clarifications,
  problem TEXT NOT NULL,
  text TEXT NOT NULL,
  time INTEGER NOT NULL
);
INSERT INTO "clarifications" VALUES(1,1,NULL,NULL,'gap','Is the road straight?',1740791700000);
INSERT INTO "clarifications" VALUES(2,NULL,1,1,'gap','It is.',1740792600000);
INSERT INTO "clarifications" VALUES(3,NULL,NULL,NULL,'','Lunch is at noon.',1740793500000);
CREATE TABLE events (id INTEGER PRIMARY KEY, type TEXT NOT NULL, object INTEGER NOT NULL);
INSERT INTO "events" VALUES(1,'teams',1);
INSERT INTO "events" VALUES(2,'teams',2);
INSERT INTO "events" VALUES(3,'teams',3);
INSERT INTO "events" VALUES(4,'teams',4);
INSERT INTO "events" VALUES(5,'submissions',1);
INSERT INTO "events" VALUES(6,'judgements',1);
INSERT INTO "events" VALUES(7,'runs',1);
INSERT INTO "events" VALUES(8,'judgements',1);
INSERT INTO "events" VALUES(9,'submissions',2);
INSERT INTO "events" VALUES(10,'judgements',2);
INSERT INTO "events" VALUES(11,'runs',2);
INSERT INTO "events" VALUES(12,'judgements',2);
INSERT INTO "events" VALUES(13,'submissions',3);
INSERT INTO "events" VALUES(14,'judgements',3);
INSERT INTO "events" VALUES(15,'runs',3);
INSERT INTO "events" VALUES(16,'judgements',3);
INSERT INTO "events" VALUES(17,'submissions',4);
INSERT INTO "events" VALUES(18,'judgements',4);
INSERT INTO "events" VALUES(19,'runs',4);
INSERT INTO "events" VALUES(20,'judgements',4);
INSERT INTO "events" VALUES(21,'submissions',5);
INSERT INTO "events" VALUES(22,'judgements',5);
INSERT INTO "events" VALUES(23,'runs',5);
INSERT INTO "events" VALUES(24,'judgements',5);
INSERT INTO "events" VALUES(25,'submissions',6);
INSERT INTO "events" VALUES(26,'judgements',6);
INSERT INTO "events" VALUES(27,'runs',6);
INSERT INTO "events" VALUES(28,'judgements',6);
INSERT INTO "events" VALUES(29,'submissions',7);
INSERT INTO "events" VALUES(30,'judgements',7);
INSERT INTO "events" VALUES(31,'runs',7);
INSERT INTO "events" VALUES(32,'judgements',7);
INSERT INTO "events" VALUES(33,'clarifications',1);
INSERT INTO "events" VALUES(34,'clarifications',2);
INSERT INTO "events" VALUES(35,'clarifications',3);
INSERT INTO "events" VALUES(36,'submissions',8);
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
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", abs(a - b)); }
' AS BLOB));
INSERT INTO "files" VALUES(5,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", abs(a - b)); }
' AS BLOB));
INSERT INTO "files" VALUES(6,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", abs(a - b)); }
' AS BLOB));
INSERT INTO "files" VALUES(7,'main.c',CAST('#include <stdio.h>
#include <stdlib.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a - b); fprintf(stderr, "read %d", b); }
' AS BLOB));
INSERT INTO "files" VALUES(8,'main.c',CAST('#include <stdio.h>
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
INSERT INTO "judgements" VALUES(1,1,NULL,1,0,1,1740790861001,1740790861194,'WA',889,524288,NULL);
INSERT INTO "judgements" VALUES(2,2,NULL,1,0,1,1740791761002,1740791761246,'WA',1177,262144,NULL);
INSERT INTO "judgements" VALUES(3,3,NULL,1,0,1,1740792661003,1740792661100,'CE',0,0,NULL);
INSERT INTO "judgements" VALUES(4,4,NULL,1,0,1,1740793561004,1740793561225,'AC',1204,524288,NULL);
INSERT INTO "judgements" VALUES(5,5,NULL,1,0,1,1740794461005,1740794461041,'AC',1040,524288,NULL);
INSERT INTO "judgements" VALUES(6,6,NULL,1,0,1,1740795361006,1740795361036,'AC',1163,262144,100.0);
INSERT INTO "judgements" VALUES(7,7,NULL,1,0,1,1740796261007,1740796261041,'WA',1110,524288,3.00000000000000035518e+01);
INSERT INTO "judgements" VALUES(8,8,NULL,1,0,0,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE outcomes (judgement INTEGER PRIMARY KEY REFERENCES judgements, outcome TEXT NOT NULL);
INSERT INTO "outcomes" VALUES(1,'{"version":1,"verdict":"WA","cpu_us":889,"memory_bytes":524288,"score":null,"max_score":null,"reason":"expected 5, got 13 (line 1, column 1)","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"WA",889,512]]},"failed_test":{"index":0,"name":"sample/1","input":{"text":"9 4\n","bytes":4,"cut":false},"expected":{"text":"5\n","bytes":2,"cut":false},"output":{"text":"13\n","bytes":3,"cut":false},"errors":null},"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(2,'{"version":1,"verdict":"WA","cpu_us":1177,"memory_bytes":262144,"score":null,"max_score":null,"reason":"expected 1000, got -1000 (line 1, column 1)","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"AC",1150,256],[1,"WA",1177,256]]},"failed_test":{"index":1,"name":"secret/001-rising","input":{"text":"0 1000\n","bytes":7,"cut":false},"expected":{"text":"1000\n","bytes":5,"cut":false},"output":{"text":"-1000\n","bytes":6,"cut":false},"errors":{"text":"read 1000","bytes":9,"cut":false}},"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(3,'{"version":1,"verdict":"CE","cpu_us":0,"memory_bytes":0,"score":null,"max_score":null,"reason":"main.cpp:3:57: error: \u2018vector\u2019 is not a member of \u2018std\u2019","compile_log":"main.cpp: In function \u2018int main()\u2019:\nmain.cpp:3:57: error: \u2018vector\u2019 is not a member of \u2018std\u2019\n    3 | int main(void) { int a, b; scanf(\"%d %d\", &a, &b); std::vector<int> both{a, b}; }\n      |                                                         ^~~~~~\nmain.cpp:3:1: note: \u2018std::vector\u2019 is defined in header \u2018<vector>\u2019; did you forget to \u2018#include <vector>\u2019?\n    2 | #include <stdlib.h>\n  +++ |+#include <vector>\n    3 | int main(void) { int a, b; scanf(\"%d %d\", &a, &b); std::vector<int> both{a, b}; }\nmain.cpp:3:64: error: expected primary-expression before \u2018int\u2019\n    3 | int main(void) { int a, b; scanf(\"%d %d\", &a, &b); std::vector<int> both{a, b}; }\n      |                                                                ^~~\n","hints":["add #include <vector> at the top of the file"],"notes":[],"tally":{"tests":0,"samples":0,"runs":[]},"failed_test":null,"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(4,'{"version":1,"verdict":"AC","cpu_us":1204,"memory_bytes":524288,"score":null,"max_score":null,"reason":"","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"AC",733,256],[1,"AC",1204,256],[2,"AC",946,256],[3,"AC",833,512],[4,"AC",599,256],[5,"AC",650,256]]},"failed_test":null,"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(5,'{"version":1,"verdict":"AC","cpu_us":1040,"memory_bytes":524288,"score":null,"max_score":null,"reason":"","compile_log":"","hints":[],"notes":[],"tally":{"tests":6,"samples":1,"runs":[[0,"AC",736,256],[1,"AC",805,512],[2,"AC",810,256],[3,"AC",773,512],[4,"AC",813,256],[5,"AC",1040,256]]},"failed_test":null,"problem_hash":"c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(6,'{"version":1,"verdict":"AC","cpu_us":1163,"memory_bytes":262144,"score":100.0,"max_score":100.0,"reason":"","compile_log":"","hints":[],"notes":[],"tally":{"tests":3,"samples":1,"runs":[[0,"AC",855,256],[1,"AC",1163,256],[2,"AC",685,256]]},"failed_test":null,"problem_hash":"c49fd93829397ce01555965428dfcd29e11e362e2e4ccec161b8855004b0af59","isolation":"cgroup-v1"}
');
INSERT INTO "outcomes" VALUES(7,'{"version":1,"verdict":"WA","cpu_us":1110,"memory_bytes":524288,"score":30.000000000000004,"max_score":100.0,"reason":"expected 77, got -77 (line 1, column 1)","compile_log":"","hints":[],"notes":[],"tally":{"tests":3,"samples":1,"runs":[[0,"AC",1030,512],[1,"AC",1110,256],[2,"WA",785,256]]},"failed_test":{"index":2,"name":"secret/unordered/1","input":{"text":"3 80\n","bytes":5,"cut":false},"expected":{"text":"77\n","bytes":3,"cut":false},"output":{"text":"-77\n","bytes":4,"cut":false},"errors":{"text":"read 80","bytes":7,"cut":false}},"problem_hash":"c49fd93829397ce01555965428dfcd29e11e362e2e4ccec161b8855004b0af59","isolation":"cgroup-v1"}
');
CREATE TABLE rejudgings (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, subject TEXT NOT NULL);
CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts,
  expires INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('contest','spring');
INSERT INTO "settings" VALUES('created','2025-03-01T01:00:00.000Z');
INSERT INTO "settings" VALUES('freeze_time','2025-03-01T02:15:00.000Z');
INSERT INTO "settings" VALUES('hash of gap','c9965bcb0e451176531e5b3f486058c52877e6de7c08e184e325de767195ff02');
INSERT INTO "settings" VALUES('hash of parts','c49fd93829397ce01555965428dfcd29e11e362e2e4ccec161b8855004b0af59');
INSERT INTO "settings" VALUES('imported_accounts','$argon2id$v=19$m=19456,t=2,p=1$udh8J1WJ8OEc/3Gtitqu6A$uvGMa1sOM5Qfj4PNavWrQLDxlqx7qzJhK30kqqJsrDo');
INSERT INTO "settings" VALUES('instance','726e24a9830c2238');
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
INSERT INTO "submissions" VALUES(1,1,'gap','c','',1740790860000,1,'WA');
INSERT INTO "submissions" VALUES(2,1,'gap','c','',1740791760000,2,'WA');
INSERT INTO "submissions" VALUES(3,2,'gap','cpp','',1740792660000,3,'CE');
INSERT INTO "submissions" VALUES(4,1,'gap','c','',1740793560000,4,'AC');
INSERT INTO "submissions" VALUES(5,2,'gap','c','',1740794460000,5,'AC');
INSERT INTO "submissions" VALUES(6,2,'parts','c','',1740795360000,6,'AC');
INSERT INTO "submissions" VALUES(7,1,'parts','c','',1740796260000,7,'WA');
INSERT INTO "submissions" VALUES(8,3,'gap','c','',1740797160000,NULL,NULL);
CREATE INDEX sessions_by_account ON sessions (account);
CREATE INDEX submissions_by_account ON submissions (account);
CREATE INDEX submissions_by_problem ON submissions (problem);
CREATE INDEX submissions_by_verdict ON submissions (verdict);
CREATE INDEX judgements_by_submission ON judgements (submission);
CREATE INDEX judgements_by_rejudging ON judgements (rejudging) WHERE rejudging IS NOT NULL;
CREATE INDEX judgements_open ON judgements (id) WHERE verdict IS NULL;
COMMIT;
