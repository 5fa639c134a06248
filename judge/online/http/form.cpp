#include "online/http/form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/http/request.hpp"
#include "base/text.hpp"

namespace judge::http {
namespace {

constexpr std::size_t kMaxFields = 300;
constexpr std::size_t kMaxBoundaryLength = 70;
constexpr std::size_t kMaxPartHeaderBytes = 16 * 1024;
constexpr std::size_t kNone = std::string_view::npos;

[[noreturn]] void refuse_damaged_form() {
  throw Refusal(400, msg("The form arrived damaged. Send it again."));
}

// The value of `name` in a header such as: form-data; name="code"; filename=a.c
std::string parameter_of(std::string_view header, std::string_view name) {
  for (std::size_t at = header.find(';'); at != kNone; at = header.find(';')) {
    header.remove_prefix(at + 1);
    const std::size_t equals = header.find('=');
    if (equals == kNone) break;
    const bool is_wanted = to_lower(trim(header.substr(0, equals))) == name;
    header.remove_prefix(equals + 1);
    const bool is_quoted = header.starts_with('"');
    if (is_quoted) header.remove_prefix(1);
    const std::string_view value = header.substr(0, header.find(is_quoted ? '"' : ';'));
    if (is_wanted) return std::string(is_quoted ? value : trim(value));
    header.remove_prefix(value.size());
  }
  return {};
}

std::string disposition_in(std::string_view headers) {
  for (const std::string& line : split(headers, '\n')) {
    if (to_lower(line).starts_with("content-disposition:")) return line;
  }
  refuse_damaged_form();
}

}  // namespace

Form Form::of_query(std::string_view query) {
  const auto decoded = [](std::string_view text) {
    return percent_decoded(replace_all(text, "+", " "));
  };
  Form form;
  while (!query.empty()) {
    const std::string_view pair = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(pair.size() + 1, query.size()));
    const std::size_t equals = pair.find('=');
    form.add(
        {decoded(pair.substr(0, equals)), equals == kNone ? "" : decoded(pair.substr(equals + 1))});
  }
  return form;
}

Form Form::of_body(std::string_view content_type, std::string_view body) {
  const std::string type = to_lower(trim(content_type.substr(0, content_type.find(';'))));
  if (type == "multipart/form-data") return of_parts(parameter_of(content_type, "boundary"), body);
  if (type == "application/x-www-form-urlencoded" || body.empty()) return of_query(body);
  throw Refusal(415, msg("Send a form, either URL-encoded or as multipart/form-data."));
}

Form Form::of_parts(std::string_view boundary, std::string_view body) {
  if (boundary.empty() || boundary.size() > kMaxBoundaryLength) refuse_damaged_form();
  const std::string delimiter = "\r\n--" + std::string(boundary);
  const std::size_t first = body.find(delimiter.substr(2));
  if (first == kNone) refuse_damaged_form();
  body.remove_prefix(first + delimiter.size() - 2);
  Form form;
  while (!body.starts_with("--")) {
    const std::size_t end = body.find(delimiter);
    const std::size_t blank_line = body.substr(0, end).find("\r\n\r\n");
    if (end == kNone || blank_line > kMaxPartHeaderBytes) refuse_damaged_form();
    const std::string disposition = disposition_in(body.substr(0, blank_line));
    form.add({parameter_of(disposition, "name"),
              std::string(body.substr(blank_line + 4, end - blank_line - 4)),
              parameter_of(disposition, "filename")});
    body.remove_prefix(end + delimiter.size());
  }
  return form;
}

void Form::add(Field field) {
  if (fields_.size() == kMaxFields) throw Refusal(413, msg("The form has too many fields."));
  fields_.push_back(std::move(field));
}

bool Form::has(std::string_view name) const {
  return std::ranges::find(fields_, name, &Field::name) != fields_.end();
}

const std::string& Form::operator[](std::string_view name) const {
  static const std::string absent;
  const auto found = std::ranges::find(fields_, name, &Field::name);
  return found == fields_.end() ? absent : found->value;
}

}  // namespace judge::http
