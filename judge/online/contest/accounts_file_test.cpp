#include "online/contest/accounts_file.hpp"

#include <gmock/gmock.h>

#include <string>

#include "base/error.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;

TEST(AccountsFile, AsSpreadsheetsSaveIt) {
  const std::vector<ListedAccount> wanted = {{"owls", "007", "김, \"A\""},
                                             {"root", "p w", "root", Role::admin}};
  for (const char* bytes :
       {"username,password,name,role\nowls,007,\"김, \"\"A\"\"\",\nroot,p w,,admin",
        "\xef\xbb\xbfRole;Team Name;Password;User_Name\r\n;김, \"A\";007;owls\r\nADMIN;;p "
        "w;root\r\n",
        "Winter Cup\n\nlogin\tpw\tteam\ttype\n owls \t007\t\xb1\xe8, \"A\"\n\t\t\nroot\tp "
        "w\t\tadmin\n",
        "sep=;\nusername;password;name;role\nowls;007;김, \"A\";team\nroot;p w;;admin;;\n",
        "학번,비밀번호,이름,역할\nowls,007,\"김, \"\"A\"\"\",학생\nroot,p w,,관리자",
        "accounts\t1\nteam\t김, \"A\"\towls\t007\nadmin\troot\troot\tp w\n"}) {
    EXPECT_EQ(parse_accounts(bytes, "accounts.csv"), wanted) << bytes;
  }
}

TEST(AccountsFile, AWarningNamesTheSettingOnlyIfItWasUsed) {
  std::vector<Message> warnings;
  parse_accounts("username,password,name\nowls,007,김\n", "accounts.csv", &warnings);
  EXPECT_TRUE(warnings.empty());
  parse_accounts("username,password,name\nowls,007,\xb1\xe8\n", "accounts.csv", &warnings);
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_THAT(warnings[0].english(),
              AllOf(HasSubstr("accounts.csv"), HasSubstr("CP949"), HasSubstr("JUDGE_ENCODING")));
}

TEST(AccountsFile, ColumnsAreReadAsTheyAreMeantOrNamed) {
  std::vector<Message> warnings;
  const std::vector<ListedAccount> wanted = {{"a", "p", "Owls", Role::team, "KTH", "A1"},
                                             {"b", "p", "owls (2)"},
                                             {"c", "p", "Kim", Role::judge}};
  EXPECT_EQ(parse_accounts("Team,Name,Login,Password,Account type,School,Seat,Shirt\n"
                           "1,Owls,a,p,,KTH,A1,M\n2,owls,b,p\n,Kim,c,p,judge\n",
                           "accounts.csv", &warnings),
            wanted);
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_THAT(warnings[0].english(), HasSubstr("ignored: Team, Shirt"));
  EXPECT_THAT(warnings[1].english(), HasSubstr("b has the name of another team"));
}

TEST(AccountsFile, AFileOfWesternExcelGetsAWarningThatNamesTheCause) {
  std::vector<Message> warnings;
  parse_accounts("username,password,name\nowls,007,Ann\x92s\n", "accounts.csv", &warnings);
  EXPECT_THAT(warnings.at(0).english(), HasSubstr("is not UTF-8"));
}

TEST(AccountsFile, MistakesAreNamedWithoutThePassword) {
  for (const auto& [rows, cause] :
       {std::pair("a,hunter2\nA,hunter2", "accounts.csv:3: A is on line 2 too"),
        std::pair("a,", "accounts.csv:2: a has no password"),
        std::pair("a b,hunter2", "cannot be a username"),
        std::pair("a,hunter2,Owls,team,more", "more cells"),
        std::pair("2.02312E+11,hunter2", "rounded a long number"),
        std::pair("a,hunter2,Owls,boss", "give team, judge or admin"),
        std::pair("a,\"hunter2", "accounts.csv:2: a quote is never closed"),
        std::pair("", "lists no accounts")}) {
    const std::string text = std::string("username,password,name,role\n") + rows;
    EXPECT_THAT(
        [&] { parse_accounts(text, "accounts.csv"); },
        ::testing::ThrowsMessage<UserError>(AllOf(HasSubstr(cause), Not(HasSubstr("hunter2")))));
  }
  EXPECT_THAT([] { parse_accounts("owls,hunter2\n", "accounts.csv"); },
              ::testing::ThrowsMessage<UserError>(HasSubstr("username,password,name")));
}

}  // namespace
}  // namespace judge
