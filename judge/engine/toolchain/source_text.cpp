#include "engine/toolchain/source_text.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/java_source.hpp"
#include "engine/toolchain/kotlin_source.hpp"
#include "engine/toolchain/lexer.hpp"

namespace judge {
namespace {

bool is_control(char c) {
  return static_cast<unsigned char>(c) < ' ' && !is_space(c);
}

using Basis = DecodedText::Basis;

bool is_utf16(const DecodedText& decoded) {
  return decoded.basis == Basis::byte_order_mark && decoded.encoding != "UTF-8";
}

bool was_converted(const DecodedText& decoded) {
  return decoded.basis != Basis::none && decoded.encoding != "UTF-8";
}

// Empty for an encoding that Baekjoon's compiler reads. In the language table, cp949 stands for
// any that is neither Unicode nor declared.
Message baekjoon_refusal(const std::string& name, const DecodedText& decoded,
                         const Language& language) {
  const auto refuses = [&](const char* code) {
    return is_one_of(code, language.refused_encodings);
  };
  if (is_utf16(decoded) || (decoded.used_setting() && refuses("cp949"))) {
    return msg("Baekjoon would refuse {}, which is saved with {}; save it as plain UTF-8",
               printable_line(name), is_utf16(decoded) ? "UTF-16" : decoded.encoding);
  }
  if (decoded.basis != Basis::byte_order_mark || !refuses("bom")) return {};
  return msg(
      "Baekjoon would refuse {}, which is saved with a byte order mark; save it as plain UTF-8",
      printable_line(name));
}

Message assumed_encoding_note(const std::string& name, const std::string& encoding) {
  return msg(
      "{} is not UTF-8, so it was read as {}; if that is wrong, set JUDGE_ENCODING to its "
      "encoding, or save it as UTF-8",
      printable_line(name), encoding);
}

bool is_ascii_but_for_comments(std::string_view text, Syntax syntax) {
  Lexer lexer(text, syntax);
  while (const std::optional<Token> token = lexer.next()) {
    if (token->kind != Token::Kind::comment && !is_ascii(token->text)) return false;
  }
  return true;
}

// The name in Python's coding line (PEP 263), as a view into the text; empty when there is none.
std::string_view python_coding(std::string_view text) {
  for (int number = 0; number < 2; ++number) {
    const std::size_t size = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = trim(text.substr(0, size));
    if (!line.empty() && !line.starts_with('#')) break;
    text.remove_prefix(
        std::min(size + (text.substr(size).starts_with("\r\n") ? 2 : 1), text.size()));
    const std::size_t key = std::min(line.find("coding:"), line.find("coding="));
    if (key == std::string_view::npos) continue;
    const std::string_view rest = trim(line.substr(key + std::string_view("coding:").size()));
    const auto in_name = [](char c) { return is_word_character(c) || c == '-' || c == '.'; };
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, in_name));
    if (!name.empty()) return name;
  }
  return {};
}

DecodedText decode_python(std::string_view bytes) {
  DecodedText decoded = decode_text(bytes, python_coding(bytes));
  if (!was_converted(decoded)) return decoded;
  // Or else Python would decode the text a second time.
  if (const std::string_view name = python_coding(decoded.text); !name.empty()) {
    decoded.text.replace(name.data() - decoded.text.data(), name.size(), "utf-8");
  }
  return decoded;
}

}  // namespace

bool looks_binary(std::string_view text) {
  const std::size_t controls = std::ranges::count_if(text, is_control);
  return text.find('\0') != std::string::npos || controls > 4 + text.size() / 20;
}

void check_source_size(const std::string& name, std::uint64_t bytes) {
  if (bytes <= kMaxReadSourceBytes) return;
  throw UserError(name, msg("is larger than 512 KiB, the limit for a source file"),
                  msg("check that this is the source, and compute large tables in the program"));
}

std::string name_in_sandbox(const std::string& name, const Language& language) {
  std::string file = fs::path(name).filename();
  if (file.find_first_not_of(".-") == std::string::npos) file = "main";
  if (file.starts_with('-') || file.starts_with('@')) file.front() = '_';  // not an option
  std::ranges::replace_if(
      file, [](unsigned char c) { return c < ' '; }, '_');
  if (!language.strict_names) {
    // A name without an extension might be that of the compiler's output.
    if (!fs::path(file).has_extension()) return file + language.extensions.front();
    if (!language.runs_sources) return file;
    // Node knows a module by .mjs, in lower case.
    return fs::path(file).replace_extension(to_lower(fs::path(file).extension().native()));
  }
  // Go passes over _a.go, .a.go and a_test.go, and JVMs cannot open a name that is not UTF-8.
  std::string stem = fs::path(file).stem();
  stem.erase(0, stem.find_first_not_of("_.-@ +"));
  if (stem.empty() || !is_utf8(stem)) stem = "main";
  if (stem.ends_with("_test")) stem += '_';
  const std::string extension = to_lower(fs::path(file).extension().native());
  return stem + (is_one_of(extension, language.extensions) ? extension : language.extensions[0]);
}

void add_file(Source& source, const std::string& name, std::string_view bytes) {
  const Language& language = *source.language;
  DecodedText decoded =
      language.syntax == Syntax::python ? decode_python(bytes) : decode_text(bytes);
  if (Message refusal = baekjoon_refusal(name, decoded, language); !refusal.empty()) {
    source.notes.push_back({std::move(refusal), Note::Kind::other_site});
  }
  if (decoded.used_setting() && !is_ascii_but_for_comments(decoded.text, language.syntax)) {
    source.notes.push_back({assumed_encoding_note(name, decoded.encoding)});
  }
  if (language.syntax == Syntax::c && was_converted(decoded) && !is_utf16(decoded)) {
    source.saved[name] = {Blob(std::string(bytes)), decoded.encoding};
  }
  source.largest_file_bytes = std::max<std::uint64_t>(source.largest_file_bytes, bytes.size());
  source.files.insert_or_assign(name, Blob(std::move(decoded.text)));
}

Source as_saved(Source source) {
  for (const auto& [name, saved] : std::exchange(source.saved, {})) {
    const auto file = source.files.find(name);
    if (file == source.files.end()) continue;
    // The text may have been edited since: constants are filled in, and mutants are made.
    const std::string text = file->second.text();
    if (text == decode_text(saved.bytes.text(), saved.encoding).text) {
      file->second = saved.bytes;
    } else if (std::optional<std::string> bytes = encode_text(text, saved.encoding)) {
      file->second = Blob(std::move(*bytes));
    } else {
      continue;
    }
    const Message moot = assumed_encoding_note(name, saved.encoding);
    std::erase_if(source.notes, [&](const Note& note) { return note.text == moot; });
  }
  return source;
}

void finish_source(Source& source) {
  if (source.language->syntax == Syntax::java) arrange_java(source);
  if (source.language->icpc_code == "kotlin") arrange_kotlin(source);
}

}  // namespace judge
