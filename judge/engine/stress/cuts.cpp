#include "engine/stress/cuts.hpp"

#include <algorithm>

namespace judge {
namespace {

using Kind = Axis::Kind;

constexpr std::size_t kWidestHeader = 6;
constexpr std::size_t kMaxAxes = 24;
constexpr std::size_t kMaxStarts = 64;
// A larger number is a bound on values, which lowering deals with.
constexpr std::size_t kMaxLabels = 1'000'000;
constexpr unsigned kFirst = 1, kSecond = 2, kThird = 4, kFourth = 8;

// Where the lines that are as wide as that one end.
std::size_t end_of_run(const Table& table, std::size_t line) {
  std::size_t end = line;
  while (end < table.lines.size() && table.width(end) == table.width(line)) ++end;
  return end;
}

std::vector<Place> counts_in(const Table& table, std::size_t line) {
  std::vector<Place> counts;
  for (std::size_t cell = 0; table.width(line) <= kWidestHeader && cell < table.width(line);
       ++cell) {
    if (table.number({line, cell}).value_or(0) > 0) counts.push_back({line, cell});
  }
  return counts;
}

// The axes that the numbers of line `header` may count, in the block that starts at `first`.
void add_axes(const Table& table, std::size_t header, std::size_t first, std::vector<Axis>& axes) {
  const std::size_t run = end_of_run(table, first) - first;
  const std::vector<Place> counts = counts_in(table, header);
  const auto value_of = [&](Place place) { return static_cast<std::size_t>(*table.number(place)); };
  for (const Place count : counts) {
    const std::size_t value = value_of(count);
    const bool is_width = value == table.width(first);
    if (value <= run) axes.push_back({Kind::rows, count, first, first + value, value});
    if (value <= run && is_width && counts.size() == 1) {
      axes.push_back({Kind::square, count, first, first + value, value});
    }
    if (value > 1 && value - 1 <= run && table.width(first) <= 3 && counts.size() <= 2) {
      axes.push_back({Kind::tree_edges, count, first, first + value - 1, value - 1});
    }
    if (!is_width) continue;
    // The lines after a block may happen to be as wide as it is.
    bool has_height = false;
    for (const Place other : counts) {
      if (other == count || value_of(other) > run) continue;
      axes.push_back({Kind::columns, count, first, first + value_of(other), value});
      has_height |= value_of(other) == run;
    }
    if (!has_height) axes.push_back({Kind::columns, count, first, first + run, value});
  }
}

// With a lone number on the first line, each later line that starts a block may start a test.
void add_sections(const Table& table, std::vector<Axis>& axes) {
  if (table.width(0) != 1 || table.number({0, 0}).value_or(0) < 2) return;
  std::vector<Axis> sections;
  for (std::size_t line = 1; line + 1 < table.lines.size();) {
    std::vector<Axis> inner;
    add_axes(table, line, line + 1, inner);
    std::size_t end = line + 1;
    for (const Axis& axis : inner) end = std::max(end, axis.end_line);
    if (inner.empty() || sections.size() == kMaxStarts) break;
    sections.push_back({Kind::section, Place{0, 0}, line, end, 1});
    if (sections.size() <= 2) axes.insert(axes.end(), inner.begin(), inner.end());
    line = end;
  }
  if (sections.size() > 1) axes.insert(axes.begin(), sections.begin(), sections.end());
}

std::vector<Axis> counted_axes(const Table& table) {
  std::vector<Axis> axes;
  const std::size_t lines = table.lines.size();
  // A block follows its header, or follows other blocks under the first line.
  for (std::size_t line = 1; line < lines && axes.size() < kMaxAxes;
       line = end_of_run(table, line)) {
    add_axes(table, 0, line, axes);
    const bool is_alone = end_of_run(table, line) == line + 1;
    if (line + 1 < lines && (is_alone || line == 1) && table.width(line) <= 2) {
      add_axes(table, line, line + 1, axes);
    }
  }
  if (lines > 1) add_sections(table, axes);
  return axes;
}

// What is left to try: numbers of things that have no line, and runs that nothing counts.
std::vector<Axis> other_axes(const Table& table) {
  std::vector<Axis> axes;
  const std::size_t lines = table.lines.size();
  if (lines == 0) return axes;
  for (const Place count : counts_in(table, 0)) {
    const auto value = static_cast<std::size_t>(*table.number(count));
    if (lines > 1 && value > 1 && value <= kMaxLabels)
      axes.push_back({Kind::labels, count, 0, 0, value});
  }
  axes.push_back({Kind::rows, std::nullopt, 0, lines, lines});
  for (std::size_t line = 0; line < lines && axes.size() < kMaxAxes;) {
    const std::size_t end = end_of_run(table, line);
    axes.push_back({Kind::columns, std::nullopt, line, end, table.width(line)});
    line = end;
  }
  return axes;
}

// The usual one first.
std::vector<unsigned> renumberings_of(const Table& table, const Axis& axis) {
  if (!axis.count || axis.kind == Kind::section) return {0};
  if (axis.kind == Kind::tree_edges) return {kFirst | kSecond};
  if (axis.kind == Kind::labels) return {kFirst | kSecond, ~0U};
  const bool has_other_lines = axis.end_line - axis.first_line + 1 < table.lines.size();
  if (!has_other_lines) return {0};
  if (axis.kind == Kind::rows) return {kFirst, 0, kFirst | kThird, kFirst | kSecond};
  if (axis.kind == Kind::square) return {kFirst | kSecond, 0, ~0U};
  if (axis.end_line - axis.first_line == 1) {
    return {kSecond, kFirst | kSecond, 0, kSecond | kThird, kFirst};
  }
  return {kSecond, 0, kSecond | kFourth, kFirst};
}

void add_cuts(const Axis& axis, std::size_t size, unsigned renumbered, std::vector<Cut>& cuts) {
  const std::size_t step = std::max(size, axis.length / kMaxStarts);
  for (std::size_t end = axis.length; end >= size; end -= std::min(step, end)) {
    cuts.push_back({axis, end - size, size, renumbered});
  }
}

// Applies `change` to the chosen numbers of the lines after the header that `is_other` accepts.
void renumber(Table& table, const Cut& cut, const auto& is_other, const auto& change) {
  for (std::size_t line = cut.axis.count->line + 1; line < table.lines.size(); ++line) {
    if (!is_other(line)) continue;
    for (std::size_t cell = 0; cell < table.width(line); ++cell) {
      const auto number = table.number({line, cell});
      if (!number || (cut.renumbered >> std::min<std::size_t>(cell, 31) & 1U) == 0) continue;
      table[{line, cell}] = std::to_string(change(*number));
    }
  }
}

void join_ends(Table& table, const Cut& cut) {
  const std::size_t line = cut.axis.first_line + cut.start;
  if (table.width(line) < 2) return;
  const std::int64_t one = table.number({line, 0}).value_or(0);
  const std::int64_t other = table.number({line, 1}).value_or(0);
  const std::int64_t gone = std::max(one, other);
  renumber(
      table, cut, [](std::size_t) { return true; },
      [&](std::int64_t number) {
        if (number == gone) return std::min(one, other);
        return number > gone ? number - 1 : number;
      });
}

void erase(auto& items, std::size_t start, std::size_t size) {
  const auto first = items.begin() + static_cast<std::ptrdiff_t>(start);
  items.erase(first, first + static_cast<std::ptrdiff_t>(size));
}

}  // namespace

Table Cut::applied_to(Table table) const {
  const auto first = static_cast<std::int64_t>(start);
  const auto dropped = static_cast<std::int64_t>(size);
  if (axis.count) table[*axis.count] = std::to_string(*table.number(*axis.count) - dropped);
  if (axis.kind == Kind::tree_edges) {
    join_ends(table, *this);
  } else if (renumbered != 0) {
    // What named a dropped item now names its neighbour.
    renumber(
        table, *this,
        [&](std::size_t line) { return line < axis.first_line || line >= axis.end_line; },
        [&](std::int64_t number) {
          return number <= first ? number : std::max({number - dropped, first, std::int64_t{1}});
        });
  }
  if (axis.kind == Kind::columns || axis.kind == Kind::square) {
    for (std::size_t line = axis.first_line; line < axis.end_line; ++line) {
      erase(table.lines[line].cells, start, size);
    }
  }
  if (axis.kind == Kind::section) {
    erase(table.lines, axis.first_line, axis.end_line - axis.first_line);
  } else if (axis.kind != Kind::columns && axis.kind != Kind::labels) {
    erase(table.lines, axis.first_line + start, size);
  }
  return table;
}

std::vector<Cut> cuts_of(const Table& table) {
  std::vector<Cut> cuts;
  for (const std::vector<Axis>& axes : {counted_axes(table), other_axes(table)}) {
    std::vector<Cut> usual;
    std::vector<Cut> unusual;
    for (const Axis& axis : axes) {
      const std::vector<unsigned> renumberings = renumberings_of(table, axis);
      const std::size_t largest = axis.kind == Kind::tree_edges ? 1 : (axis.length + 1) / 2;
      for (std::size_t size = largest; size > 0; size /= 2) {
        for (const unsigned renumbered : renumberings) {
          add_cuts(axis, size, renumbered, renumbered == renumberings[0] ? usual : unusual);
        }
      }
    }
    const auto share_kept = [](const Cut& cut) { return cut.axis.length / cut.size; };
    for (std::vector<Cut>* group : {&usual, &unusual}) {
      std::ranges::stable_sort(*group, {}, share_kept);
      cuts.insert(cuts.end(), group->begin(), group->end());
    }
  }
  return cuts;
}

std::vector<Cut> small_cuts_of(const Table& table) {
  std::vector<Axis> axes = counted_axes(table);
  if (axes.empty()) axes = other_axes(table);
  std::vector<Cut> cuts;
  for (const Axis& axis : axes) add_cuts(axis, 1, renumberings_of(table, axis).front(), cuts);
  return cuts;
}

}  // namespace judge
