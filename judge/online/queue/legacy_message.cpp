#include "online/queue/legacy_message.hpp"

#include <optional>
#include <string>

#include "base/text.hpp"
#include "result/translations.hpp"

namespace judge {
namespace {

using Ids = std::vector<std::string_view>;

constexpr std::size_t kNowhere = std::string_view::npos;
// Ids such as "line {}" or "{} of {}" would fit a checker's own words by chance.
constexpr std::size_t kMinOwnBytes = 8;
constexpr int kMaxNesting = 3;

// What the text has in place of each {} of the id; nothing when it does not fit.
std::optional<Ids> values_in(std::string_view text, std::string_view id) {
  std::size_t hole = id.find("{}");
  if (hole == kNowhere) return id == text ? std::optional(Ids()) : std::nullopt;
  if (hole == 0 || !text.starts_with(id.substr(0, hole))) return std::nullopt;
  text.remove_prefix(hole);
  Ids values;
  for (id.remove_prefix(hole + 2); (hole = id.find("{}")) != kNowhere; id.remove_prefix(hole + 2)) {
    const std::size_t end = text.find(id.substr(0, hole));
    if (end == kNowhere) return std::nullopt;
    values.push_back(text.substr(0, end));
    text.remove_prefix(end + hole);
  }
  if (!text.ends_with(id)) return std::nullopt;
  values.push_back(text.substr(0, text.size() - id.size()));
  return values;
}

std::optional<Message> best_fit(std::string_view text, const Ids& ids, int depth = 1) {
  std::string_view best_id;
  Ids best_values;
  std::size_t most_own = kMinOwnBytes - 1;
  for (const std::string_view id : ids) {
    const std::optional<Ids> values = values_in(text, id);
    if (!values || id.size() - 2 * values->size() <= most_own) continue;
    most_own = id.size() - 2 * values->size();
    best_id = id;
    best_values = *values;
  }
  if (best_id.empty()) return std::nullopt;
  // In "got {} {}" the first value may have spaces too, so the second starts where a message does.
  if (best_id.ends_with("{} {}") && depth < kMaxNesting) {
    std::string_view& first = best_values[best_values.size() - 2];
    const std::string_view both = text.substr(first.data() - text.data());
    std::size_t at = both.rfind(' ');
    while (at > first.size() && !best_fit(both.substr(at + 1), ids, kMaxNesting))
      at = both.rfind(' ', at - 1);
    first = both.substr(0, at);
    best_values.back() = both.substr(at + 1);
  }
  std::vector<Message> values;
  for (const std::string_view value : best_values) {
    // A single word is a token of the output or a name, whatever it spells.
    const bool may_be_message = depth < kMaxNesting && contains(value, " ");
    const auto nested = may_be_message ? best_fit(value, ids, depth + 1) : std::nullopt;
    values.push_back(nested.value_or(Message::verbatim(std::string(value))));
  }
  return Message(best_id, std::move(values));
}

// "main.py:3".
bool is_place(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  return colon != kNowhere && parse_integer(text.substr(colon + 1));
}

// A place in the source may follow any sentence, or stand before it.
std::optional<Message> best_fit_with_place(std::string_view text, const Ids& ids) {
  if (const std::size_t at = text.rfind(", "); at != kNowhere && is_place(text.substr(at + 2))) {
    if (const auto sentence = best_fit(text.substr(0, at), ids))
      return join(std::vector{*sentence, Message::verbatim(std::string(text.substr(at + 2)))},
                  ", ");
  }
  if (auto whole = best_fit(text, ids)) return whole;
  if (const std::size_t at = text.find(": "); at != kNowhere && is_place(text.substr(0, at))) {
    if (const auto sentence = best_fit(text.substr(at + 2), ids))
      return join(std::vector{Message::verbatim(std::string(text.substr(0, at))), *sentence}, ": ");
  }
  return std::nullopt;
}

}  // namespace

Message recover_message(std::string_view english, const std::vector<std::string_view>& ids) {
  const std::optional<Message> found = best_fit_with_place(english, ids);
  return found && found->english() == english ? *found : Message::verbatim(std::string(english));
}

Message recover_message(std::string_view english) {
  static const Ids ids = [] {
    Ids all;
    for (const std::string& language : Translations::languages()) {
      const Translations* catalogue = Translations::of(language);
      if (catalogue == nullptr) continue;
      for (const Translations::Entry& entry : catalogue->entries()) all.push_back(entry.id);
    }
    return all;
  }();
  return recover_message(english, ids);
}

}  // namespace judge
