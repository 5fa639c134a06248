// The one place that uses yaml-cpp. Its own tree takes 500 bytes a value before any limit can be
// checked, so only its events are used.

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <map>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "base/yaml.hpp"
#include "base/yaml_lookahead.hpp"

namespace judge {
namespace {

// These count what an alias stands for, since a short file can stand for a huge tree.
constexpr std::uint64_t kMaxValues = 420'000;
constexpr std::uint64_t kMaxTextBytes = 64 * kMiB;
constexpr std::size_t kMaxDepth = 64;
constexpr std::size_t kMaxKeys = 10'000;  // of one map, where each may become a warning
constexpr std::size_t kMaxLookahead = 200'000;

// YAML forbids tabs in indentation, and takes a non-breaking space pasted from a page for a letter.
std::string fix_indentation(std::string_view text) {
  std::string fixed;
  bool is_indent = true;
  for (const char c : replace_all(text, "\xc2\xa0", " ")) {
    if (is_indent && c == '\t') {
      fixed += "    ";
    } else {
      fixed += c;
      is_indent = c == '\n';
    }
  }
  if (!fixed.empty() && fixed.back() != '\n') fixed += '\n';
  return fixed;
}

}  // namespace

class YamlBuilder : public YAML::EventHandler {
 public:
  YamlBuilder(const std::string& file_name, const DecodedText& decoded,
              std::vector<UserError>* repeats)
      : file_(std::make_shared<const Yaml::File>(
            Yaml::File{file_name, decoded.used_setting() ? decoded.encoding : ""})),
        repeats_(repeats) {
    root_.file_ = file_;
  }

  Yaml result() && { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++documents_; }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(begin(Yaml::Kind::null, mark), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    Node node = begin(Yaml::Kind::scalar, mark, text.size());
    node.value.scalar_ = text;
    add(std::move(node), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    // One that is not there yet holds its own alias.
    if (found == anchors_.end()) refuse_as_too_deep(at(mark));
    count(at(mark), found->second.size);
    add(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({begin(Yaml::Kind::list, mark), anchor});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({begin(Yaml::Kind::map, mark), anchor});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Size {
    std::uint64_t values = 0, bytes = 0;
    std::size_t depth = 0;  // of what lies below it
  };
  struct Node {
    Yaml value;
    Size size;
  };
  struct Container {
    Node node;
    YAML::anchor_t anchor;
    std::vector<Yaml> children;
    std::optional<Yaml> key;  // that awaits its value
    std::set<std::string> keys;
  };

  [[noreturn]] static void refuse_as_too_deep(const Yaml& place) {
    place.fail(msg("the file nests too deeply, or its aliases expand too far"),
               msg("write the values out plainly"));
  }

  Yaml at(const YAML::Mark& mark) const {
    Yaml place;
    place.file_ = file_;
    place.line_ = mark.line + 1;
    return place;
  }

  bool awaits_key() const {
    return !open_.empty() && open_.back().node.value.is_map() && !open_.back().key;
  }

  void count(const Yaml& place, const Size& size) {
    total_.values += size.values;
    total_.bytes += size.bytes;
    if (open_.size() + size.depth > kMaxDepth || total_.bytes > kMaxTextBytes)
      refuse_as_too_deep(place);
    if (total_.values <= kMaxValues) return;
    if (size.values > 2) refuse_as_too_deep(place);
    place.fail(msg("the file has more than {} values", kMaxValues),
               msg("keep large data in its own files"));
  }

  Node begin(Yaml::Kind kind, const YAML::Mark& mark, std::uint64_t bytes = 0) {
    Node node{at(mark), {.values = awaits_key() ? 0U : 1U, .bytes = bytes}};
    node.value.kind_ = kind;
    if (documents_ > 1 && node.value) {
      node.value.fail(msg("a second document starts here, and would not be read"),
                      msg("remove the --- above it, or indent it as the file's first line"));
    }
    count(node.value, node.size);
    return node;
  }

  void close() {
    Container container = std::move(open_.back());
    open_.pop_back();
    container.node.value.children_ =
        std::make_shared<const std::vector<Yaml>>(std::move(container.children));
    add(std::move(container.node), container.anchor);
  }

  void drop_earlier(const Yaml& key, Container& map) {
    constexpr std::size_t kMaxRepeats = 100;
    const std::string name = printable_line(key.scalar_);
    if (repeats_ == nullptr || repeats_->size() == kMaxRepeats)
      key.fail(msg("the key \"{}\" is given twice", name), msg("keep one"));
    repeats_->emplace_back(key.where(),
                           msg("the key \"{}\" is given twice, and the last counts", name),
                           msg("keep one"));
    std::erase_if(map.children, [&](const Yaml& other) { return other.key_ == key.scalar_; });
  }

  void add(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      count(node.value, {.values = 2});  // for what it takes to keep it
      anchors_[anchor] = node;
    }
    Yaml& value = node.value;
    if (open_.empty()) {
      if (documents_ == 1) root_ = std::move(value);
      return;
    }
    Container& parent = open_.back();
    Size& size = parent.node.size;
    size = {size.values + node.size.values, size.bytes + node.size.bytes,
            std::max(size.depth, node.size.depth + 1)};
    if (awaits_key()) {
      if (!parent.keys.insert(value.scalar_).second) drop_earlier(value, parent);
      if (parent.keys.size() > kMaxKeys)
        value.fail(msg("more than {} keys stand together", kMaxKeys),
                   msg("keep large data in its own files"));
      parent.key = std::move(value);
      return;
    }
    if (parent.key) {
      value.key_ = std::move(parent.key->scalar_);
      value.line_ = parent.key->line_;
      parent.key.reset();
    }
    parent.children.push_back(std::move(value));
  }

  std::shared_ptr<const Yaml::File> file_;
  std::vector<UserError>* repeats_;
  std::size_t documents_ = 0;
  Size total_;
  std::vector<Container> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  Yaml root_;
};

Yaml Yaml::parse(std::string_view bytes, const std::string& file_name,
                 std::vector<UserError>* repeats) {
  const DecodedText decoded = decode_text(bytes);
  refuse_unmarked_utf16(file_name, decoded.text);
  if (decoded.text.find('\0') != std::string::npos) {
    throw UserError(file_name, msg("is not a text file"), msg("save it as UTF-8"));
  }
  const auto at_line = [&](std::size_t line) { return file_name + ':' + std::to_string(line); };
  std::istringstream text(fix_indentation(decoded.text));
  if (const std::size_t line = line_with_long_lookahead(text.view(), kMaxLookahead); line != 0) {
    throw UserError(at_line(line), msg("too many values stand in one pair of brackets"),
                    msg("write one item a line, without the brackets"));
  }
  try {
    YAML::Parser parser(text);
    YamlBuilder builder(file_name, decoded, repeats);
    // The second is read only to be refused. No more are, since a stray comma starts endless ones.
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
    return std::move(builder).result();
  } catch (const YAML::Exception& error) {
    throw UserError(
        at_line(error.mark.line + 1), msg("not valid YAML: {}", error.msg),
        contains(error.msg, "map flow")
            ? msg("close the braces, and put quotes around a value that holds {{ }} or a comma")
            : msg("check the indentation, quotes and brackets at or just above this line"));
  }
}

Yaml Yaml::load(const fs::path& path) {
  return parse(read_whole_file(path, kMaxFileBytes), display_path(path));
}

}  // namespace judge
