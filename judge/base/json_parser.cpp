// The one file that includes nlohmann-json. Only its parser is used: its values and its writer
// would double the time that this takes to compile.

#include <nlohmann/json.hpp>

#include "base/json.hpp"

namespace judge {

// Takes the events of nlohmann's SAX interface.
class JsonBuilder {
 public:
  explicit JsonBuilder(std::size_t max_values) : values_left_(max_values) {}

  Json result() && { return std::move(result_); }

  bool null() { return add({}); }
  bool boolean(bool truth) { return add(truth); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) {
    return number > INT64_MAX ? add(static_cast<double>(number)) : add(number);
  }
  bool number_float(double number, const std::string& /*text*/) { return add(number); }
  bool string(std::string& text) { return add(std::move(text)); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(std::string& text) {
    open_.back().members.emplace_back(std::move(text), Json());
    return true;
  }

  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_array() { return close(std::move(open_.back().items)); }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool end_object() {
    Json object;
    object.value_ = std::make_shared<Json::Object>(std::move(open_.back().members));
    return close(std::move(object));
  }

  static bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                          const std::exception& /*error*/) {
    return false;
  }

 private:
  // Destructors and dump() recurse.
  static constexpr std::size_t kMaxDepth = 200;

  struct Container {
    Json::Array items;
    Json::Object members;  // the last one awaits its value
  };

  bool open() {
    open_.emplace_back();
    return open_.size() <= kMaxDepth;
  }

  bool close(Json value) {
    open_.pop_back();
    return add(std::move(value));
  }

  bool add(Json value) {
    if (values_left_-- == 0) throw JsonTooLarge(msg("The body has too many values."));
    if (open_.empty()) {
      result_ = std::move(value);
    } else if (open_.back().members.empty()) {
      open_.back().items.push_back(std::move(value));
    } else {
      open_.back().members.back().second = std::move(value);
    }
    return true;
  }

  std::size_t values_left_;
  std::vector<Container> open_;
  Json result_;
};

Json Json::parse(std::string_view text, std::size_t max_values) {
  JsonBuilder builder(max_values);
  if (!nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder))
    throw JsonError(msg("The body is not valid JSON."));
  return std::move(builder).result();
}

}  // namespace judge
