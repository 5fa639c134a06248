#include "engine/toolchain/language.hpp"

#include <algorithm>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/yaml.hpp"
#include "engine/toolchain/placeholders.hpp"

namespace judge {
namespace {

using Words = std::vector<std::string>;

// All that the tables say about one language, earliest first.
struct Definition {
  std::string id;
  std::vector<Yaml> rows;
};

Words words_with(const Yaml& value, const Words& placeholders) {
  Words words = value.words();
  for (const std::string& name : placeholders_in(join(words, " "))) {
    if (is_one_of(name, placeholders)) continue;
    value.fail(msg("{} has no placeholder {{{}}}", value.key(), name), suggest(name, placeholders));
  }
  return words;
}

Words extensions_in(const Yaml& value) {
  Words extensions;
  for (const std::string& word : value.words()) {
    extensions.push_back((word.starts_with('.') ? "" : ".") + to_lower(word));
  }
  return extensions;
}

std::vector<HintRule> hints_in(const Yaml& list) {
  std::vector<HintRule> rules;
  for (const Yaml& item : list.items()) {
    item.allow_only({"when", "headers", "unless_source_has", "text"});
    HintRule rule{.when = item.required("when", "[was not declared]").texts(),
                  .unless_source_has = item["unless_source_has"].texts(),
                  .text = item.required("text", "check the spelling").text()};
    words_with(item["text"], {"names", "includes"});
    for (const Yaml& header : item["headers"].entries()) {
      rule.headers.push_back({header.key(), header.words()});
    }
    rules.push_back(std::move(rule));
  }
  return rules;
}

std::vector<RetryRule> retries_in(const Yaml& list) {
  std::vector<RetryRule> rules;
  for (const Yaml& item : list.items()) {
    item.allow_only({"when", "names", "source_has", "flags"});
    rules.push_back({.when = item.required("when", "[-Wimplicit-int]").texts(),
                     .names = item["names"].words(),
                     .source_has = item["source_has"].texts(),
                     .flags = item.required("flags", "-fpermissive").words()});
  }
  return rules;
}

std::vector<NoteRule> notes_in(const Yaml& list) {
  std::vector<NoteRule> rules;
  for (const Yaml& item : list.items()) {
    item.allow_only({"source_has", "unless_source_has", "text"});
    rules.push_back({.source_has = item.required("source_has", "[gets(]").texts(),
                     .unless_source_has = item["unless_source_has"].texts(),
                     .text = item.required("text", "use fgets").text()});
  }
  return rules;
}

std::uint64_t mib_in(const Yaml& value) {
  return value ? value.integer(0, 1 << 20, Yaml::Unit::whole_mib) * kMiB : 0;
}

Allowance allowance_in(const Yaml& map) {
  map.allow_only({"time_factor", "extra_time", "memory_factor", "extra_memory"});
  const auto factor = [](const Yaml& value) { return value ? value.number(1, 100) : 1; };
  const Yaml& seconds = map["extra_time"];
  return {.time_factor = factor(map["time_factor"]),
          .extra_time = from_seconds(seconds ? seconds.number(0, 3600, Yaml::Unit::seconds) : 0),
          .memory_factor = factor(map["memory_factor"]),
          .extra_memory_bytes = mib_in(map["extra_memory"])};
}

Syntax syntax_in(const Yaml& value) {
  const Words names = {"plain", "slashes", "c", "java", "python"};  // in the enum's order
  const auto found = std::ranges::find(names, to_lower(value.text()));
  if (found == names.end()) {
    value.fail(msg("there is no syntax \"{}\"", printable_line(value.text())),
               suggest(value.text(), names));
  }
  return static_cast<Syntax>(found - names.begin());
}

void apply_row(const Yaml& row, Language& language) {
  row.allow_only(split_words(
      "like name extensions exact_extensions aliases icpc_code syntax entry_marks signs "
      "strict_names refused_encodings tool package runtime needs witnesses probe warm_up "
      "warm_up_files flags single_file_flags quiet_flags compile artifacts check run run_entry "
      "environment run_environment standalone out_of_memory runtime_memory baekjoon_allowance "
      "local_headers precompile standard_headers fast_linker sanitize retries hints notes"));
  const Words compile_marks = {"tool", "flags", "speedups", "sources", "main", "stem"};
  const Words run_marks =
      split_words("tool runtime flags files main stem entry memory_mib heap_mib young_mib");
  if (row["run"]) language.run_entry.clear();  // it was a variant of the earlier command
  for (const Yaml& value : row.entries()) {
    const std::string& key = value.key();
    if (key == "name") language.name = value.text();
    if (key == "extensions") language.extensions = extensions_in(value);
    if (key == "exact_extensions") language.exact_extensions = value.words();
    if (key == "aliases") language.aliases = split_words(to_lower(join(value.words(), " ")));
    if (key == "icpc_code") language.icpc_code = value.text_or("");
    if (key == "syntax") language.syntax = syntax_in(value);
    if (key == "entry_marks") language.entry_marks = value.texts();
    if (key == "signs") language.signs = value.texts();
    if (key == "strict_names") language.strict_names = value.boolean();
    if (key == "refused_encodings") language.refused_encodings = value.words();
    if (key == "tool") language.tool = value.text();
    if (key == "package") language.package = value.text_or("");
    if (key == "runtime") language.runtime = value.text_or("");
    if (key == "needs") language.needs = words_with(value, {"prefix"});
    if (key == "witnesses") language.witnesses = words_with(value, {"prefix"});
    if (key == "probe") language.probe = value.text_or("");
    if (key == "warm_up") language.warm_up = value.text_or("");
    if (key == "warm_up_files") language.warm_up_files = value.words();
    if (key == "flags") language.flags = value.words();
    if (key == "single_file_flags") language.single_file_flags = value.words();
    if (key == "quiet_flags") language.quiet_flags = value.words();
    if (key == "compile" || key == "check") {
      language.compile = words_with(value, compile_marks);
      language.runs_sources = key == "check";
    }
    if (key == "artifacts") language.artifacts = value.words();
    if (key == "run") language.run = words_with(value, run_marks);
    if (key == "run_entry") language.run_entry = words_with(value, run_marks);
    if (key == "environment") language.environment = value.words();
    if (key == "run_environment") language.run_environment = words_with(value, run_marks);
    if (key == "standalone") language.standalone = value.boolean();
    if (key == "out_of_memory") language.out_of_memory = value.texts();
    if (key == "runtime_memory") language.runtime_memory_bytes = mib_in(value);
    if (key == "baekjoon_allowance") language.baekjoon_allowance = allowance_in(value);
    if (key == "local_headers") language.local_headers = extensions_in(value);
    if (key == "precompile") language.precompile = words_with(value, {"tool", "flags", "main"});
    if (key == "standard_headers") language.standard_headers = value.words();
    if (key == "fast_linker") language.fast_linker = value.text_or("");
    if (key == "sanitize") language.sanitize = value.words();
    if (key == "retries") language.retries = retries_in(value);
    if (key == "hints") language.hints = hints_in(value);
    if (key == "notes") language.notes = notes_in(value);
  }
  if (language.compile.empty()) language.runs_sources = true;
}

void check_complete(const Language& language, const Yaml& row) {
  const auto require = [&](bool present, std::string_view key, std::string_view example) {
    if (present) return;
    row.fail(msg("the language {} has no {}", printable_line(language.id), key),
             msg("add it, as in {}: {}", key, example));
  };
  require(!language.extensions.empty(), "extensions", ".rb");
  require(!language.tool.empty(), "tool", "ruby");
  require(!language.run.empty(), "run", "\"{tool} {files}/{main}\"");
  require(language.runs_sources || !language.artifacts.empty(), "artifacts", "Main");
}

// The language that the definition is `like`, among those before it; else an empty one.
Language base_of(const Definition& definition, const std::vector<LanguagePtr>& earlier) {
  Yaml like;
  for (const Yaml& row : definition.rows) {
    if (row["like"]) like = row["like"];
  }
  if (!like) return {};
  Words ids;
  for (const LanguagePtr& language : earlier) {
    if (language->id == to_lower(like.text())) return *language;
    ids.push_back(language->id);
  }
  like.fail(msg("no language \"{}\" comes before this one", printable_line(like.text())),
            suggest(like.text(), ids));
}

fs::path users_table() {
  if (const std::string named = environment("JUDGE_LANGUAGES"); !named.empty()) return named;
  fs::path folder = environment("XDG_CONFIG_HOME");
  if (!folder.is_absolute()) folder = fs::path(environment("HOME")) / ".config";
  const fs::path table = folder / "judge/languages.yaml";
  return table.is_absolute() && is_file(table) ? table : fs::path();
}

}  // namespace

std::vector<std::string> Language::flags_for(std::size_t file_count) const {
  Words all = flags;
  if (file_count == 1) all.insert(all.end(), single_file_flags.begin(), single_file_flags.end());
  return all;
}

bool Language::has_extension_of(const fs::path& file) const {
  const std::string extension = file.extension();
  return is_one_of(extension, exact_extensions) || is_one_of(to_lower(extension), extensions);
}

Languages Languages::load() {
  std::vector<fs::path> tables = {shared_data_folder() / "languages.yaml"};
  if (!is_file(tables.front())) {
    throw SystemError(tables.front(), msg("is missing"), msg("build or install judge again"));
  }
  if (fs::path table = users_table(); !table.empty()) tables.push_back(std::move(table));
  return load(tables);
}

Languages Languages::load(const std::vector<fs::path>& tables) {
  std::vector<Definition> definitions;
  Words built_in_needs;
  for (const fs::path& path : tables) {
    const Yaml table = Yaml::load(path);
    table.check_version(1);
    table.allow_only({"version", "languages"});
    for (const Yaml& row : table["languages"].entries()) {
      const std::string id = to_lower(row.key());
      auto known = std::ranges::find(definitions, id, &Definition::id);
      if (known == definitions.end()) known = definitions.insert(known, Definition{.id = id});
      known->rows.push_back(row);
      if (&path != &tables.front()) continue;
      for (const std::string& pattern : row["needs"].words()) built_in_needs.push_back(pattern);
    }
  }
  Languages languages;
  for (const Definition& definition : definitions) {
    Language language = base_of(definition, languages.languages_);
    language.id = language.name = definition.id;
    for (const Yaml& row : definition.rows) apply_row(row, language);
    check_complete(language, definition.rows.back());
    language.own_needs = language.needs;
    std::erase_if(language.own_needs,
                  [&](const std::string& pattern) { return is_one_of(pattern, built_in_needs); });
    languages.languages_.push_back(std::make_shared<const Language>(std::move(language)));
  }
  return languages;
}

LanguagePtr Languages::find(std::string_view id) const {
  const auto found = std::ranges::find(languages_, id, &Language::id);
  return found == languages_.end() ? nullptr : *found;
}

LanguagePtr Languages::by_id(std::string_view id) const {
  const std::string wanted = to_lower(trim(id));
  if (LanguagePtr exact = find(wanted)) return exact;
  Words ids;
  for (const LanguagePtr& language : languages_) {
    ids.push_back(language->id);
    if (to_lower(language->name) == wanted || is_one_of(wanted, language->aliases) ||
        (!wanted.empty() && language->icpc_code == wanted)) {
      return language;
    }
  }
  throw UserError("", msg("unknown language \"{}\"", printable_line(id)), suggest(id, ids));
}

LanguagePtr Languages::by_extension(const fs::path& file) const {
  for (const LanguagePtr& language : languages_) {
    if (is_one_of(file.extension().native(), language->exact_extensions)) return language;
  }
  for (const LanguagePtr& language : languages_) {
    if (language->has_extension_of(file)) return language;
  }
  return nullptr;
}

}  // namespace judge
