#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/url.hpp"

namespace judge::http {

// The fields of a query, or of a posted form.
class Form {
 public:
  struct Field {
    std::string name;
    std::string value;
    std::string file_name;  // of an upload, as the client gave it
  };

  static Form of_query(std::string_view query);
  // URL-encoded or multipart. Throws Refusal for anything else, and for a damaged one.
  static Form of_body(std::string_view content_type, std::string_view body);

  const std::vector<Field>& fields() const { return fields_; }
  bool has(std::string_view name) const;
  // The first of that name; empty when there is none.
  const std::string& operator[](std::string_view name) const;

 private:
  static Form of_parts(std::string_view boundary, std::string_view body);
  void add(Field field);

  std::vector<Field> fields_;
};

}  // namespace judge::http
