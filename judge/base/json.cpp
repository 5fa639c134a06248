#include "base/json.hpp"

#include <nlohmann/json.hpp>

namespace judge {

struct JsonConverter {
  using Value = nlohmann::ordered_json;

  static Value convert(const Json& json) { return std::visit(JsonConverter(), json.value_); }

  Value operator()(const auto& scalar) const { return scalar; }
  Value operator()(const Json::Array& items) const {
    Value array = Value::array();
    for (const Json& item : items) array.push_back(convert(item));
    return array;
  }
  Value operator()(const Json::Object& members) const {
    Value object = Value::object();
    for (const auto& [key, value] : members) object[key] = convert(value);
    return object;
  }
};

Json Json::object(std::initializer_list<Member> members) {
  Json json;
  json.value_ = Object(members);
  return json;
}

Json& Json::add(std::string key, Json value) {
  std::get<Object>(value_).emplace_back(std::move(key), std::move(value));
  return *this;
}

std::string Json::dump() const {
  return JsonConverter::convert(*this).dump(-1, ' ', /*ensure_ascii=*/true,
                                            nlohmann::json::error_handler_t::replace) +
         '\n';
}

}  // namespace judge
