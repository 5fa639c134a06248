#include <fmt/format.h>
#include <md4c-html.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "base/url.hpp"
#include "engine/statement/markdown_source.hpp"
#include "engine/statement/render.hpp"

namespace judge {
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

Html markdown_as_html(std::string_view markdown, const std::string& files_url,
                      StatementParts* parts) {
  // md4c takes 64 bytes for each of these, before it writes anything.
  constexpr std::ptrdiff_t kMaxMarks = 1'000'000;
  const auto is_mark = [](const char& c) { return contains("[]*_`<>$~|&!\\", {&c, 1}); };
  if (std::ranges::count_if(markdown, is_mark) > kMaxMarks)
    throw UserError("", msg("it has more than {} marks of Markdown", kMaxMarks));
  StatementParts unwanted;
  StatementParts& found = parts != nullptr ? *parts : unwanted;
  std::string markup;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
    require_bearable_size(static_cast<std::string*>(to)->append(text, size));
  };
  // md4c 0.4.8 looks past the end of a text that stops inside a link.
  const std::string lines = prepared_markdown(markdown, found) + '\n';
  md_html(lines.data(), lines.size(), append, &markup,
          MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS, 0);
  const auto name_in = [](const std::string& url) {
    return percent_decoded(replace_all(replace_all(url, "&amp;", "&"), "&#x27;", "'"));
  };
  const auto replace = [&](std::string_view from, std::string_view to) {
    markup = replace_all(markup, from, to);
  };
  for (const auto& [mark, text] :
       {std::pair(kPlainTilde, "~"), std::pair(kPlainBar, "|"), std::pair(kFiller, "")}) {
    replace(mark, text);
    replace(percent_encoded(mark), text);
  }
  markup = with_urls_replaced(markup, "<img src=\"", [&](const std::string& url) {
    return files_url + percent_encoded(found.pictures.emplace_back(name_in(url)));
  });
  markup = with_urls_replaced(markup, "<a href=\"", [&](const std::string& url) {
    const bool is_no_file =
        is_url(to_lower(url)) || url.starts_with("mailto:") || url.starts_with('#');
    return is_no_file ? url : files_url + percent_encoded(name_in(url));
  });
  replace(fmt::format("<p>{}</p>", kNextSampleMark), kNextSample);
  replace(fmt::format("<p>{}</p>", kRemainingSamplesMark), kRemainingSamples);
  replace(kNoteStart, "<sup>");
  replace(kNoteEnd, "</sup>");
  // The page has the one <h1>.
  replace("<h1>", "<h2>");
  replace("</h1>", "</h2>");
  require_bearable_size(markup);
  return Html::trusted(std::move(markup));
}

}  // namespace judge
