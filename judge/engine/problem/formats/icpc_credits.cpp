// The keys of problem.yaml that say whose the problem is, and when it may be shown.

#include <algorithm>
#include <chrono>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"

namespace judge::icpc {
namespace {

void check_persons(const Yaml& persons) {
  for (const Yaml& person : persons.is_list() ? persons.items() : std::vector{persons}) {
    if (!person || person.is_scalar()) continue;
    person.allow_only({"name", "email", "orcid", "kattis"});
    person.required("name", "Kim Minji").text();
  }
}

void check_roles(const Yaml& credits) {
  if (!credits || credits.is_scalar()) return;
  credits.allow_only(
      split_words("authors contributors testers translators packagers acknowledgements"));
  for (const Yaml& role : credits.entries()) {
    for (const Yaml& persons : role.key() == "translators" ? role.entries() : std::vector{role})
      check_persons(persons);
  }
}

void check_sources(const Yaml& yaml) {
  const Yaml& sources = yaml["source"];
  for (const Yaml& source : sources.is_list() ? sources.items() : std::vector{sources}) {
    if (!source.is_map()) continue;
    source.allow_only({"name", "url"});
    source.required("name", "NWERC 2024");
  }
  if (yaml["source_url"] && !sources)
    yaml["source_url"].fail(msg("source_url needs a source"), msg("add one, or remove it"));
}

void check_licence(const Yaml& yaml) {
  const std::vector<std::string> known = {"unknown",  "public domain", "cc0",       "cc by",
                                          "cc by-sa", "educational",   "permission"};
  const std::string licence = to_lower(yaml["license"].text_or("unknown"));
  if (!is_one_of(licence, known)) {
    yaml["license"].fail(msg("{} cannot be \"{}\"", "license", printable_line(licence)),
                         suggest(licence, known));
  }
  const Yaml& owner = yaml["rights_owner"];
  if (licence == "public domain") {
    if (owner)
      owner.fail(msg("a problem in the public domain has no rights_owner"), msg("remove it"));
    return;
  }
  const Yaml& credits = yaml["credits"];
  const Yaml& authors = credits.is_map() ? credits["authors"] : credits;
  if (licence == "unknown" || owner || authors || yaml["author"] || yaml["source"]) return;
  yaml["license"].fail(msg("the licence needs someone who owns the rights"),
                       msg("add rights_owner, an author or a source"));
}

// As YYYY-MM-DDThh:mm:ssZ.
std::string read_embargo(const Yaml& value) {
  if (!value) return {};
  std::string time = value.text().size() == 10 ? value.text() + "T00:00:00Z" : value.text();
  const auto number = [&](std::size_t start, std::size_t size) {
    return static_cast<int>(parse_integer(time.substr(start, size)).value_or(0));
  };
  const auto fits = [](char c, char pattern) {
    return pattern == '0' ? is_digit(c) : c == pattern;
  };
  if (std::ranges::equal(time, std::string_view("0000-00-00T00:00:00Z"), fits) &&
      (std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2)).ok() && number(11, 2) < 24 &&
      number(14, 2) < 60 && number(17, 2) <= 60) {
    return time;
  }
  value.fail(msg("{} cannot be \"{}\"", value.key(), printable_line(value.text())),
             msg("write it as 2027-03-01, or as 2027-03-01T10:00:00Z"));
}

}  // namespace

void check_credits(const Yaml& metadata, Problem& problem) {
  const auto attempt = [&](const auto& check) {
    try {
      check();
    } catch (const UserError& error) {
      problem.add_error(error);
    }
  };
  attempt([&] { check_roles(metadata["credits"]); });
  attempt([&] { check_sources(metadata); });
  attempt([&] { check_licence(metadata); });
  attempt([&] { problem.embargo_until = read_embargo(metadata["embargo_until"]); });
  attempt([&] { metadata["keywords"].words(); });
  for (const char* key : {"uuid", "version", "author", "rights_owner"})
    attempt([&] { metadata[key].text_or(""); });
}

}  // namespace judge::icpc
