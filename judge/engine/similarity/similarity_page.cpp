#include "engine/similarity/similarity_page.hpp"

#include <cmath>

#include "base/html.hpp"
#include "engine/similarity/fingerprints.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxShownBytes = 64 * kKiB;
constexpr std::size_t kPairsShownOpen = 3;

constexpr const char* kSimilarityStyle = R"css(
:root { color-scheme: light dark; }
body { max-width: 90rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
p { max-width: 50rem; }
details { border-top: 1px solid #8884; }
summary { padding: 0.5rem 0; cursor: pointer; }
summary b { display: inline-block; width: 3.2em; font-variant-numeric: tabular-nums; }
summary i { margin-left: 1em; }
h2 { margin: 0.3rem 0; font-size: 1rem; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1rem; }
pre { max-height: 40rem; margin: 0 0 1rem; padding: 0.6rem; overflow: auto; white-space: pre-wrap; background: #8881; font-size: 13px; tab-size: 4; }
mark { background: #fc05; color: inherit; }
)css";

std::string as_percent(double share) {
  return std::to_string(std::lround(share * 100)) + '%';
}

Html marked_source(const SourceComparison::Entry& own, const SourceComparison::Entry& other,
                   const SimilarityRanking& ranking, const Translator& words) {
  std::unordered_set<std::uint32_t> others;
  for (const Fingerprint& one : fingerprints_of(other.text.text(), other.syntax))
    others.insert(one.hash);
  const std::string text = own.text.head(kMaxShownBytes);
  std::vector<std::pair<std::size_t, std::size_t>> matches;
  for (const Fingerprint& one : fingerprints_of(text, own.syntax)) {
    if (!others.contains(one.hash) || ranking.ignored.contains(one.hash)) continue;
    if (matches.empty() || one.begin > matches.back().second) matches.emplace_back(one.begin, 0);
    matches.back().second = one.end;
  }
  Html code;
  std::size_t done = 0;
  for (const auto& [begin, end] : matches) {
    code.add("{}<mark>{}</mark>", text.substr(done, begin - done), text.substr(begin, end - begin));
    done = end;
  }
  return html(
      "<section><h2>{}</h2><pre tabindex='0'>\n{}{}</pre>{}</section>", own.name, code,
      text.substr(done),
      when(own.text.size() > kMaxShownBytes,
           html("<p>{}</p>", words.say("The start of {}.", format_bytes(own.text.size())))));
}

}  // namespace

std::string similarity_page(const SourceComparison& comparison, const SimilarityRanking& ranking,
                            const std::string& subject, const Translator& words) {
  Html pairs;
  std::size_t rank = 0;
  for (const SimilarPair& pair : ranking.pairs) {
    const SourceComparison::Entry& first = comparison.entries()[pair.first];
    const SourceComparison::Entry& second = comparison.entries()[pair.second];
    const Message outputs =
        plural(pair.equal_wrong_outputs, "the same unusual wrong output on {} test",
               "the same unusual wrong output on {} tests");
    pairs.add(
        "<details{}><summary><b>{}</b> {} · {}{}</summary><div class='sides'>{}{}</div></details>",
        ++rank <= kPairsShownOpen ? " open" : "", as_percent(pair.similarity), first.name,
        second.name,
        when(pair.equal_wrong_outputs > 0, html("<i>{}</i>", words.translate(outputs))),
        marked_source(first, second, ranking, words), marked_source(second, first, ranking, words));
  }
  const std::string title = words.say("Similar sources: {}", subject);
  return html(
             "<!doctype html><html lang='{0}'><head><meta charset='utf-8'><meta name='viewport' "
             "content='width=device-width, initial-scale=1'><meta "
             "http-equiv='Content-Security-Policy' "
             "content=\"default-src 'none'; style-src "
             "'unsafe-inline'\"><title>{1}</title><style>{2}"
             "</style></head><body><h1>{1}</h1><p>{3}</p><p>{4}</p>{5}</body></html>\n",
             words.language(), title, Html::trusted(kSimilarityStyle),
             words.say(
                 "Sources compared: {}. A typical one is {} like its closest match. Names, layout "
                 "and "
                 "comments do not count, nor does code that was handed out or that most have.",
                 comparison.entries().size(), as_percent(ranking.typical)),
             words.say(
                 "Likeness is no proof of copying: solutions of a short problem are often alike. "
                 "Read the marked parts, and ask their authors."),
             pairs.empty() ? html("<p>{}</p>", words.say("No two sources are notably alike."))
                           : pairs)
      .take_text();
}

}  // namespace judge
