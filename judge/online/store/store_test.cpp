#include "online/store/store.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "online/store/accounts.hpp"
#include "online/store/judgements.hpp"
#include "online/store/schema.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class StoreTest : public ::testing::Test {
 protected:
  StoreTest() {
    Store::Transaction transaction = store.write();
    add_account(transaction, {.username = "ada", .name = "Ada"});
    add_submission(transaction, {.account = 1, .problem = "sum", .language = "c"}, {});
    transaction.commit();
  }

  // As a later release would.
  void migrate_by(std::string_view script) const {
    std::vector<std::string_view> scripts(schema_migrations().begin(), schema_migrations().end());
    scripts.push_back(script);
    Database database(file, Database::Mode::write);
    migrate(database, file, scripts);
  }

  testing::TempDir folder;
  const fs::path file = folder.path() / kDatabaseName;
  Store store{file};
};

TEST_F(StoreTest, AJudgementKeepsItsFirstResultAndTheNewestJudgementCounts) {
  Store::Transaction transaction = store.write();
  const Id first = add_judgement(transaction, 1, 0);
  const Id second = add_judgement(transaction, 1, add_rejudging(transaction, "", current_time()));
  EXPECT_TRUE(save_result(transaction, second, {Verdict::accepted}, "kept", current_time()));
  EXPECT_FALSE(
      save_result(transaction, second, {Verdict::wrong_answer}, "dropped", current_time()));
  EXPECT_TRUE(save_result(transaction, first, {Verdict::wrong_answer}, "late", current_time()));
  EXPECT_EQ(outcome_text(transaction, second), "kept");
  EXPECT_EQ(submissions_after(transaction, {.verdict = "AC"}, 0, 9).at(0).judgement, second);
}

TEST_F(StoreTest, WithoutACommitNothingChanges) {
  add_judgement(store.write(), 1, 0);
  EXPECT_TRUE(judgements_of(store.read(), 1).empty());
}

TEST_F(StoreTest, AMigrationKeepsTheRowsAndACopyOfTheOldVersion) {
  migrate_by("ALTER TABLE accounts ADD COLUMN badge INTEGER DEFAULT 7;");
  EXPECT_EQ(Database(file, Database::Mode::read).integer("SELECT badge FROM accounts"), 7);
  Store old(file.native() + ".v" + std::to_string(schema_migrations().size()));
  EXPECT_EQ(all_accounts(old.read()).at(0).name, "Ada");
  EXPECT_THAT([&] { const Store newer(file); }, ThrowsMessage<UserError>(HasSubstr("newer judge")));
}

TEST_F(StoreTest, AMigrationThatFailsChangesNothing) {
  EXPECT_THROW(migrate_by("UPDATE accounts SET name = ''; SELECT * FROM absent;"), SystemError);
  EXPECT_EQ(all_accounts(Store(file).read()).at(0).name, "Ada");
}

TEST_F(StoreTest, AnotherProgramsDatabaseIsLeftAlone) {
  const fs::path other = folder.write("other.db", "");
  Database(other, Database::Mode::write).run_script("CREATE TABLE recipes (name TEXT)");
  EXPECT_THAT([&] { const Store wrong(other); },
              ThrowsMessage<UserError>(HasSubstr("another program's")));
}

}  // namespace
}  // namespace judge
