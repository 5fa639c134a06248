#include "online/queue/message_json.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

std::optional<Message> stored_and_read(const Message& message) {
  return read_message(Json::parse(message_json(message).dump()));
}

Message nested(std::string_view id, int depth) {
  return depth == 1 ? Message::verbatim("x") : Message(id, {nested(id, depth - 1)});
}

TEST(MessageJson, KeepsIdsValuesAndPlurals) {
  for (const Message& message :
       {Message(), Message::verbatim("{} 한"), msg("none"),
        msg("{} on {}", plural(2, "{} test", "{} tests"), "a"), nested("({})", 8)}) {
    EXPECT_EQ(stored_and_read(message), message) << message.english();
  }
}

TEST(MessageJson, RefusesWhatIsTooDeepOrTooLarge) {
  EXPECT_FALSE(stored_and_read(nested("({})", 9)));
  EXPECT_FALSE(stored_and_read(nested("{0}{0}{0}{0}{0}{0}{0}{0}", 8)));
  EXPECT_FALSE(stored_and_read(Message("{}", std::vector<Message>(256))));
  EXPECT_FALSE(stored_and_read(Message::verbatim(std::string(65'537, 'x'))));
}

TEST(MessageJson, RefusesWhatIsMalformed) {
  for (const char* text : {"null", "1", "{}", R"({"id": 1})", R"({"id": "a", "values": [2]})"})
    EXPECT_FALSE(read_message(Json::parse(text))) << text;
}

}  // namespace
}  // namespace judge
