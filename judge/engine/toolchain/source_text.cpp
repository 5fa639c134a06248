#include "engine/toolchain/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/java_source.hpp"

namespace judge {
namespace {

bool is_control(char c) {
  return static_cast<unsigned char>(c) < ' ' && !is_space(c);
}

// Empty for an encoding that Baekjoon's compiler reads.
std::string refused_encoding(Encoding encoding, const Language& language) {
  if (encoding == Encoding::utf16) return "UTF-16";
  const auto refuses = [&](const char* name) {
    return is_one_of(name, language.refused_encodings);
  };
  if (encoding == Encoding::cp949 && refuses("cp949")) return "CP949";
  if (encoding == Encoding::utf8_with_bom && refuses("bom")) return "a byte order mark";
  return {};
}

// Python would read the converted text in the encoding that one of its first two lines names.
bool drop_coding_comment(std::string& text) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < text.size(); ++line) {
    const std::size_t length = std::min(text.find('\n', start), text.size()) - start;
    const std::string_view comment = trim(std::string_view(text).substr(start, length));
    if (comment.starts_with('#') &&
        (contains(comment, "coding:") || contains(comment, "coding="))) {
      text.erase(start, length);
      return true;
    }
    start += length + 1;
  }
  return false;
}

}  // namespace

bool looks_binary(std::string_view bytes) {
  const std::string text = decode_text(bytes).text;
  const std::size_t controls = std::ranges::count_if(text, is_control);
  return text.find('\0') != std::string::npos || controls > 4 + text.size() / 20;
}

void check_source_size(const std::string& name, std::uint64_t bytes) {
  if (bytes <= kMaxSourceBytes) return;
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
    return fs::path(file).has_extension() ? file : file + language.extensions.front();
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
  auto [text, encoding] = decode_text(bytes);
  const bool was_converted = encoding == Encoding::cp949 || encoding == Encoding::utf16;
  const bool is_declared =
      source.language->syntax == Syntax::python && was_converted && drop_coding_comment(text);
  const std::string refused = refused_encoding(encoding, *source.language);
  if (!refused.empty() && !(is_declared && encoding == Encoding::cp949)) {
    source.notes.push_back(
        {msg("Baekjoon would refuse {}, which is saved with {}; save it as plain UTF-8",
             printable_line(name), refused),
         Note::Kind::other_site});
  }
  source.files.insert_or_assign(name, Blob(std::move(text)));
}

void finish_source(Source& source) {
  if (source.language->syntax == Syntax::java) arrange_java(source);
}

}  // namespace judge
