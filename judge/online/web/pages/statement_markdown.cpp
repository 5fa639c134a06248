#include <md4c-html.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "online/http/form.hpp"
#include "online/web/pages/statement.hpp"

namespace judge::web {
namespace {

// With raw HTML off, md4c escapes every < and quote of the text, so each match is its own markup.
std::string with_urls_replaced(std::string_view markup, std::string_view opening,
                               const auto& replacement) {
  std::string result;
  for (std::size_t at = markup.find(opening); at != std::string_view::npos;
       at = markup.find(opening)) {
    result += markup.substr(0, at + opening.size());
    markup.remove_prefix(at + opening.size());
    const std::string url(markup.substr(0, markup.find('"')));
    result += replacement(url);
    require_bearable_size(result);
    markup.remove_prefix(url.size());
  }
  return result += markup;
}

}  // namespace

void require_bearable_size(std::string_view markup) {
  constexpr std::uint64_t kMaxMarkupBytes = 16 * kMiB;
  if (markup.size() > kMaxMarkupBytes)
    throw UserError("", msg("it makes a page of more than {}", format_bytes(kMaxMarkupBytes)));
}

Html markdown_as_html(std::string_view markdown, const std::string& files_url) {
  // md4c takes 64 bytes for each of these, before it writes anything.
  constexpr std::ptrdiff_t kMaxMarks = 1'000'000;
  const auto is_mark = [](const char& c) { return contains("[]*_`<>$~|&!\\", {&c, 1}); };
  if (std::ranges::count_if(markdown, is_mark) > kMaxMarks)
    throw UserError("", msg("it has more than {} marks of Markdown", kMaxMarks));
  std::string markup;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
    require_bearable_size(static_cast<std::string*>(to)->append(text, size));
  };
  // md4c 0.4.8 looks past the end of a text that stops inside a link.
  const std::string lines = std::string(markdown) + '\n';
  md_html(lines.data(), lines.size(), append, &markup,
          MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS, 0);
  const auto own_file = [&](const std::string& url) {
    return files_url + http::percent_encoded(http::percent_decoded(url));
  };
  markup = with_urls_replaced(markup, "<img src=\"", own_file);
  markup = with_urls_replaced(markup, "<a href=\"", [&](const std::string& url) {
    const bool is_web =
        to_lower(url).starts_with("https://") || to_lower(url).starts_with("http://");
    return is_web ? url : own_file(url);
  });
  // The page has the one <h1>.
  return Html::trusted(replace_all(replace_all(markup, "<h1>", "<h2>"), "</h1>", "</h2>"));
}

}  // namespace judge::web
