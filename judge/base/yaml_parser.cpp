// The one place that uses yaml-cpp.

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/yaml.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxFileBytes = 8 * kMiB;
// Aliases let a short file stand for a huge or endless tree.
constexpr std::uint64_t kMaxExpandedBytes = 64 * kMiB;
constexpr int kMaxDepth = 64;

// YAML forbids tabs in indentation, and takes a non-breaking space pasted from a page for a letter.
std::string fix_indentation(const std::string& text) {
  constexpr std::string_view kNonBreakingSpace = "\xc2\xa0";
  std::string fixed;
  for (const std::string& line : split_lines(replace_all(text, kNonBreakingSpace, " "))) {
    const std::size_t indent = std::min(line.find_first_not_of('\t'), line.size());
    fixed += std::string(4 * indent, ' ') + line.substr(indent) + '\n';
  }
  return fixed;
}

}  // namespace

class YamlBuilder {
 public:
  explicit YamlBuilder(std::string file_name) : file_name_(std::move(file_name)) {}

  Yaml build(const YAML::Node& node, const YAML::Mark& mark, std::string key, int depth) {
    Yaml value;
    value.where_ = mark.is_null() ? file_name_ : fmt::format("{}:{}", file_name_, mark.line + 1);
    value.key_ = std::move(key);
    if (node.IsScalar()) {
      value.kind_ = Yaml::Kind::scalar;
      value.scalar_ = node.Scalar();
    }
    bytes_ += sizeof value + value.where_.size() + value.key_.size() + value.scalar_.size();
    if (depth > kMaxDepth || bytes_ > kMaxExpandedBytes) {
      value.fail(msg("the file nests too deeply, or its aliases expand too far"),
                 msg("write the values out plainly"));
    }
    if (node.IsSequence()) {
      value.kind_ = Yaml::Kind::list;
      for (const YAML::Node& item : node) {
        value.children_.push_back(build(item, item.Mark(), "", depth + 1));
      }
    } else if (node.IsMap()) {
      value.kind_ = Yaml::Kind::map;
      add_entries(value, node, depth);
    }
    return value;
  }

 private:
  void add_entries(Yaml& map, const YAML::Node& node, int depth) {
    std::set<std::string> seen;
    for (const auto& entry : node) {
      const std::string key = entry.first.IsScalar() ? entry.first.Scalar() : "";
      Yaml value = build(entry.second, entry.first.Mark(), key, depth + 1);
      if (!seen.insert(key).second) {
        value.fail(msg("the key \"{}\" is given twice", printable_line(key)), msg("keep one"));
      }
      map.children_.push_back(std::move(value));
    }
  }

  std::string file_name_;
  std::uint64_t bytes_ = 0;
};

Yaml Yaml::parse(std::string_view bytes, const std::string& file_name) {
  const DecodedText decoded = decode_text(bytes);
  refuse_unmarked_utf16(file_name, decoded.text);
  if (decoded.text.find('\0') != std::string::npos) {
    throw UserError(file_name, msg("is not a text file"), msg("save it as UTF-8"));
  }
  try {
    const YAML::Node root = YAML::Load(fix_indentation(decoded.text));
    Yaml file = YamlBuilder(file_name).build(root, root.Mark(), "", 0);
    if (decoded.used_setting()) file.assumed_encoding_ = decoded.encoding;
    return file;
  } catch (const YAML::Exception& error) {
    throw UserError(
        fmt::format("{}:{}", file_name, error.mark.line + 1), msg("not valid YAML: {}", error.msg),
        contains(error.msg, "map flow")
            ? msg("close the braces, and put quotes around a value that holds {{ }} or a comma")
            : msg("check the indentation, quotes and brackets at or just above this line"));
  }
}

Yaml Yaml::load(const fs::path& path) {
  const std::string bytes = read_file(path, kMaxFileBytes);
  if (bytes.size() > kMaxFileBytes) {
    throw UserError(display_path(path), msg("is larger than 8 MiB"),
                    msg("keep large data in its own files"));
  }
  return parse(bytes, display_path(path));
}

}  // namespace judge
