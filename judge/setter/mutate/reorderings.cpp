#include "setter/mutate/reorderings.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "setter/mutate/brackets.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxTableEntries = 12;
constexpr std::size_t kMaxEntriesForAllOrders = 4;

using Permutation = std::vector<std::size_t>;

// The rotations of the reverse and of the list itself, then for a short list all the rest. The
// first `fixed` entries stay.
std::vector<Permutation> other_orders(std::size_t entries, std::size_t fixed) {
  Permutation straight(entries);
  std::iota(straight.begin(), straight.end(), 0);
  const auto start = [&](Permutation& order) {
    return order.begin() + static_cast<std::ptrdiff_t>(fixed);
  };
  std::vector<Permutation> orders;
  std::set<Permutation> listed = {straight};
  const auto add = [&](const Permutation& order) {
    if (listed.insert(order).second) orders.push_back(order);
  };
  Permutation reverse = straight;
  std::reverse(start(reverse), reverse.end());
  for (std::size_t turn = fixed; turn < entries; ++turn) {
    for (Permutation* order : {&reverse, &straight}) {
      add(*order);
      std::rotate(start(*order), start(*order) + 1, order->end());
    }
  }
  if (entries - fixed > kMaxEntriesForAllOrders) return orders;
  while (std::next_permutation(start(straight), straight.end())) add(straight);
  return orders;
}

class Reorderer : PairedTokens {
 public:
  explicit Reorderer(std::string_view source) : PairedTokens(source) {}

  std::vector<std::vector<Reordering>> all() {
    for (std::size_t i = 0; i < size(); ++i) {
      if (text(i) != "{" || partner(i) == SIZE_MAX) continue;
      if (!add_table(i)) reorder_block(i);
    }
    reorder_tables();
    return std::move(found_);
  }

 private:
  struct Range {
    std::size_t first, end;
  };
  using Row = std::vector<Range>;

  // Puts the same order on each row, such as dx and dy.
  Reordering permuted(const std::vector<Row>& rows, const Permutation& order,
                      Message change) const {
    const std::size_t first = rows.front().front().first;
    const std::size_t offset = token(first).offset;
    Reordering result{{.line = token(first).line, .change = std::move(change), .offset = offset}};
    std::string& replacement = result.mutation.replacement;
    std::size_t copied = offset;
    for (const Row& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        replacement += source().substr(copied, token(row[i].first).offset - copied);
        const Range from = row[order[i]];
        const std::string_view piece = span(from.first, from.end);
        result.moves.push_back(
            {token(from.first).offset, piece.size(), offset + replacement.size()});
        replacement += piece;
        copied = token(row[i].end - 1).end();
      }
    }
    result.mutation.size = copied - offset;
    return result;
  }

  // None unless it is a list in braces.
  Row entries_of(std::size_t open) const {
    if (text(open) != "{" || partner(open) == SIZE_MAX) return {};
    Row entries;
    for (std::size_t first = open + 1; first < partner(open);) {
      std::size_t end = first;
      for (; end < partner(open) && text(end) != ","; end = after(end)) {
        if (text(end) == ";") return {};
      }
      if (end == first) return {};
      entries.push_back({first, end});
      first = end + 1;
    }
    return entries;
  }

  // d[2][4] holds two rows of four entries, and d[4][2] one row of four pairs.
  std::vector<Row> rows_of(std::size_t open) const {
    Row outer = entries_of(open);
    if (outer.size() == 1) outer = entries_of(outer.front().first);  // std::array's second braces
    std::vector<Row> inner;
    for (const Range entry : outer) {
      inner.push_back(entries_of(entry.first));
      const std::size_t length = inner.back().size();
      if (length <= outer.size() || length != inner.front().size()) return {outer};
    }
    return inner;
  }

  // The name of the array or the vector that these braces fill, or SIZE_MAX.
  std::size_t table_name(std::size_t open) const {
    const std::size_t last = text(open - 1) == "=" ? open - 2 : open - 1;
    std::size_t name = last;
    while (text(name) == "]") name = partner(name) - 1;
    if (name >= size() || token(name).kind != Token::Kind::name) return SIZE_MAX;
    if (name != last) return name;
    const bool follows_type = name > 0 && token(name - 1).is_template_bracket;
    const bool follows_table = text(name - 1) == "," && !rows_.empty() && table_end_ == name - 1;
    return follows_type || follows_table || text(name - 1) == "array" ? name : SIZE_MAX;
  }

  // Whether only the start of a declaration stands between the last table and this one's name.
  bool is_beside_last_table(std::size_t name) const {
    for (std::size_t i = table_end_ + 1; i < name; ++i) {
      if (is_one_of(text(i), {";", "{", "}", "("})) return false;
    }
    return true;
  }

  // Tables of one length that are declared one after the other are taken to be parallel.
  bool add_table(std::size_t open) {
    if (open < table_end_) return true;
    const std::size_t name = table_name(open);
    const bool is_looped_over = text(open - 1) == ":" && text(partner(open) + 1) == ")";
    if (name == SIZE_MAX && !is_looped_over) return false;
    const std::vector<Row> rows = rows_of(open);
    if (rows.empty() || rows.front().size() < 2) return false;
    if (!rows_.empty() && (is_looped_over || rows.front().size() != rows_.front().size() ||
                           !is_beside_last_table(name))) {
      reorder_tables();
    }
    rows_.insert(rows_.end(), rows.begin(), rows.end());
    table_end_ = partner(open) + 1;
    names_.push_back(is_looped_over ? quote(open, table_end_) : quote(name, name + 1));
    return true;
  }

  void reorder_tables() {
    const std::vector<Row> rows = std::exchange(rows_, {});
    const std::string names = join(std::exchange(names_, {}), ", ");
    if (rows.empty() || rows.front().size() > kMaxTableEntries) return;
    // Directions that count from 1 leave the first entry empty.
    const std::size_t entries = rows.front().size();
    const bool counts_from_one = entries == 5 && std::ranges::all_of(rows, [&](const Row& row) {
                                   const std::string_view entry = span(row[0].first, row[0].end);
                                   return entry.find_first_not_of("{0, }") == std::string::npos;
                                 });
    std::vector<Reordering> orders;
    std::set<std::string> texts = {
        std::string(span(rows.front().front().first, rows.back().back().end))};
    for (const Permutation& order : other_orders(entries, counts_from_one ? 1 : 0)) {
      std::vector<std::string> numbers;
      for (const std::size_t entry : order) numbers.push_back(std::to_string(entry + 1));
      Reordering next = permuted(rows, order, msg("reorder {} as {}", names, join(numbers, " ")));
      if (texts.insert(next.mutation.replacement).second) orders.push_back(std::move(next));
    }
    if (!orders.empty()) found_.push_back(std::move(orders));
  }

  // SIZE_MAX if no statement starts here.
  std::size_t statement_end(std::size_t i) const {
    if (text(i) == "{") return partner(i) == SIZE_MAX ? SIZE_MAX : after(i);
    if (is_one_of(text(i), {"if", "for", "while", "switch"})) {
      const std::size_t end = statement_end(after(text(i + 1) == "constexpr" ? i + 2 : i + 1));
      return text(i) == "if" && text(end) == "else" ? statement_end(end + 1) : end;
    }
    const std::size_t semicolon = semicolon_from(text(i) == "do" ? statement_end(i + 1) : i);
    return semicolon == SIZE_MAX ? SIZE_MAX : semicolon + 1;
  }

  // Declarations stay, since what follows would not compile. So do plain jumps.
  bool can_move(Range statement) const {
    return is_one_of(text(statement.first), {"if", "for", "while", "switch", "do"}) ||
           starts_action(statement.first);
  }

  bool leaves_loop(Range statement) const {
    if (text(statement.first) != "if") return false;
    const std::size_t body = after(statement.first + 1);
    for (std::size_t i = text(body) == "{" ? body + 1 : body; i < statement.end; i = after(i)) {
      if (is_one_of(text(i), {"break", "return"})) return true;
    }
    return false;
  }

  // Whether two statements are independent is left to the tests: if not, the swap is a mistake too.
  void reorder_block(std::size_t open) {
    Row statements;
    for (std::size_t first = open + 1; first < partner(open); first = statements.back().end) {
      const std::size_t end = statement_end(first);
      if (end > partner(open)) return;
      statements.push_back({first, end});
    }
    const bool is_loop =
        text(open - 1) == "do" ||
        (text(open - 1) == ")" && is_one_of(text(partner(open - 1) - 1), {"for", "while"}));
    for (std::size_t i = 0; i + 1 < statements.size(); ++i) {
      const Range one = statements[i];
      const Range next = statements[i + 1];
      if (can_move(one) && can_move(next)) {
        found_.push_back({permuted({{one, next}}, {1, 0}, msg("swap with the next statement"))});
      }
      if (is_loop && i + 2 < statements.size() && leaves_loop(one)) {
        const Range rest{next.first, statements.back().end};
        found_.push_back({permuted({{one, rest}}, {1, 0}, msg("move to the loop's end"))});
      }
    }
  }

  // The parallel tables that have been read so far.
  std::vector<Row> rows_;
  std::vector<std::string> names_;
  std::size_t table_end_ = 0;

  std::vector<std::vector<Reordering>> found_;
};

}  // namespace

std::vector<std::vector<Reordering>> reorderings_of(std::string_view source) {
  return Reorderer(source).all();
}

// The change is looked for among those of the reordered source, since either may hold the other.
std::optional<Mutation> combined(std::string_view source, const Mutation& change,
                                 const Reordering& reordering) {
  std::size_t offset = change.offset;
  for (const auto& [from, size, to] : reordering.moves) {
    if (change.offset >= from && change.offset + change.size <= from + size) offset += to - from;
  }
  const std::string reordered = reordering.mutation.applied_to(source);
  std::vector<Mutation> candidates = mutations_of(reordered);
  for (const auto& orders : reorderings_of(reordered)) candidates.push_back(orders[0].mutation);
  const auto same = std::ranges::find_if(candidates, [&](const Mutation& other) {
    return other.offset == offset && other.size == change.size &&
           std::ranges::is_permutation(other.replacement, change.replacement);
  });
  if (same == candidates.end()) return std::nullopt;
  return Mutation{.line = same->line,
                  .change = msg("{}; line {}: {}", change.change, reordering.mutation.line,
                                reordering.mutation.change),
                  .size = source.size(),
                  .replacement = same->applied_to(reordered)};
}

}  // namespace judge
