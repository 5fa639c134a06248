#include "contestant/class/grade_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t kNoColumn = SIZE_MAX;

// Moodle's are in the language of whoever downloaded the sheet.
constexpr std::string_view kMoodleIdHeadings = "identifier identifiant identificador 식별자";
constexpr std::string_view kMaximumHeadings =
    "maximumgrade bestwertung notemaximale calificaciónmáxima 최고성적 최대성적";
constexpr std::string_view kIdHeadings = "id studentid idnumber userid username login 학번 아이디";
constexpr std::string_view kStudentHeadings =
    "fullname student name studentname lastname vollständigername 이름 성명 전체이름";
constexpr std::string_view kMarkHeadings =
    "grade mark score points bewertung note calificación 성적 점수";

// In lower case, without blanks and punctuation.
std::string squeezed(std::string_view text) {
  std::string kept = to_lower(to_nfc(text));
  std::erase_if(kept, [](char c) { return is_ascii({&c, 1}) && !is_letter(c) && !is_digit(c); });
  return kept;
}

std::size_t column_headed(const SheetRow& row, std::string_view headings) {
  for (const std::string& heading : split_words(headings)) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column].size() < 100 && squeezed(row.cells[column]) == heading) return column;
    }
  }
  return kNoColumn;
}

bool has_column(const SheetRow& row, std::string_view headings) {
  return column_headed(row, headings) != kNoColumn;
}

// A spreadsheet may have dropped its zeros, grouped its digits, or given it decimals.
std::string plain_id(std::string id) {
  if (id.starts_with('\'')) id.erase(0, 1);
  for (const std::string_view decimals : {".00", ",00", ".0", ",0"}) {
    if (id.ends_with(decimals)) id.resize(id.size() - decimals.size());
  }
  id = squeezed(id);
  if (std::ranges::all_of(id, is_digit) && !id.empty())
    id.erase(0, std::min(id.find_first_not_of('0'), id.size() - 1));
  return id;
}

// As in "Participant 123".
std::string moodle_id(const std::string& cell) {
  return plain_id(cell.substr(cell.find_last_not_of("0123456789") + 1));
}

// Canvas heads an assignment's column with its title and its id, as in "Homework 1 (4711)".
bool is_assignment(const std::string& heading) {
  const std::size_t open = heading.rfind('(');
  return open != std::string::npos && heading.ends_with(')') &&
         parse_integer(heading.substr(open + 1, heading.size() - open - 2));
}

// A file such as 20231234_kim.c may hold an id among other words.
std::vector<std::string> possible_ids(const Student& student) {
  if (!student.id.empty()) return {plain_id(student.id)};
  std::vector<std::string> ids = {plain_id(student.name)};
  for (const std::string& word :
       split_words(replace_all(replace_all(student.name, "_", " "), "-", " "))) {
    if (word.size() >= 4) ids.push_back(plain_id(word));
  }
  return ids;
}

// In any order, since Canvas writes Ann Lee as "leeann".
bool has_name(const Student& student, const std::string& name) {
  return std::ranges::all_of(split_words(name), [&](const std::string& word) {
    return contains(squeezed(student.name), squeezed(word));
  });
}

}  // namespace

GradeSheet::GradeSheet(std::string_view bytes, std::string file_name, const std::string& column)
    : file_name_(std::move(file_name)) {
  sheet_ = read_sheet(bytes, file_name_, [](const SheetRow& row) {
    return row.cells.size() - std::ranges::count(row.cells, "") > 1 &&
           (has_column(row, kMoodleIdHeadings) || has_column(row, kIdHeadings) ||
            has_column(row, kStudentHeadings));
  });
  if (sheet_.rows.empty()) {
    throw UserError(file_name_, msg("has no row of headings with Identifier, ID or Name"),
                    msg("download it from the LMS again, in English if need be"));
  }
  for (const UserError& warning : sheet_.warnings) warnings_.push_back(warning.full_message());
  const SheetRow& headings = sheet_.rows.front();
  if (headings.line > 1) {
    warnings_.push_back(
        msg("{}: what stands above the headings is left out, since an LMS would refuse it",
            where(headings)));
  }
  if (has_column(headings, kMoodleIdHeadings) || has_column(headings, kMaximumHeadings)) {
    kind_ = Kind::moodle;
  } else if (has_column(headings, "sisloginid") ||
             std::ranges::any_of(headings.cells, is_assignment)) {
    kind_ = Kind::canvas;
  }
  find_mark_column(column);
  read_people();
}

std::string GradeSheet::where(const SheetRow& row) const {
  return fmt::format("{}:{}", file_name_, row.line);
}

std::size_t GradeSheet::canvas_column(const std::string& wanted) const {
  const std::vector<std::string>& headings = sheet_.rows.front().cells;
  std::vector<std::string> assignments;
  std::vector<std::size_t> fitting;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const std::string& heading = headings[column];
    if (!is_assignment(heading)) continue;
    assignments.push_back('"' + heading + '"');
    if (wanted.empty() || squeezed(wanted) == squeezed(heading) ||
        squeezed(wanted) == squeezed(heading.substr(0, heading.rfind('(')))) {
      fitting.push_back(column);
    }
  }
  if (fitting.size() == 1) return fitting.front();
  throw UserError(file_name_, msg("does not show which assignment these marks are for"),
                  msg("name its column with --column; there are: {}",
                      printable_line(join(assignments, ", "), 2000)));
}

void GradeSheet::find_mark_column(const std::string& wanted) {
  SheetRow& headings = sheet_.rows.front();
  if (kind_ == Kind::canvas) {
    mark_column_ = canvas_column(wanted);
    return;
  }
  mark_column_ =
      column_headed(headings, wanted.empty() ? std::string(kMarkHeadings) : squeezed(wanted));
  // In English, "note" is a remark.
  if (kind_ == Kind::own && wanted.empty() && squeezed(headings.cell(mark_column_)) == "note")
    mark_column_ = kNoColumn;
  if (mark_column_ != kNoColumn) return;
  if (kind_ == Kind::moodle) {
    throw UserError(file_name_, msg("has no column for the marks"),
                    msg("name its column with --column; there are: {}",
                        printable_line(join(headings.cells, ", "), 2000)));
  }
  mark_column_ = headings.cells.size();
  headings.cells.push_back(wanted.empty() ? "mark" : wanted);
  headings.exact.push_back(headings.cells.back());
}

std::optional<GradeSheet::Maximum> GradeSheet::maximum_in(const SheetRow& row,
                                                          std::size_t column) const {
  if (column == kNoColumn) return std::nullopt;
  const std::string cell = row.cell(column);
  const std::size_t point = cell.find_last_of(".,");
  std::string whole = cell.substr(0, point);
  const bool is_grouped =
      std::erase_if(whole, [](char c) { return c == '.' || c == ',' || c == ' '; }) > 0;
  const std::string decimals = point == std::string::npos ? "0" : cell.substr(point + 1);
  const std::optional<double> points = parse_number(whole + '.' + decimals);
  // 1.000 is one in some countries, and a thousand in others.
  if (whole.empty() || !points || *points <= 0 || (decimals.size() == 3 && !is_grouped)) {
    throw UserError(
        where(row), msg("\"{}\" is not clearly a highest mark", printable_line(cell)),
        msg("write it as 100 or 100.00; marks on a scale of words cannot be filled in"));
  }
  return Maximum{*points, point != std::string::npos && cell[point] == ','};
}

void GradeSheet::read_people() {
  const SheetRow& headings = sheet_.rows.front();
  const std::size_t ids =
      column_headed(headings, fmt::format("{} {}", kMoodleIdHeadings, kIdHeadings));
  const std::size_t names = column_headed(headings, kStudentHeadings);
  const std::size_t first_names = column_headed(headings, "firstname");
  const std::size_t maxima = column_headed(headings, kMaximumHeadings);
  std::optional<Maximum> shared_maximum;
  std::map<std::string, std::size_t> lines;
  for (std::size_t index = 1; index < sheet_.rows.size(); ++index) {
    const SheetRow& row = sheet_.rows[index];
    if (row.cells == headings.cells) continue;
    refuse_extra_cells(where(row), row, headings.cells.size());
    const std::string id = row.cell(ids);
    const auto is_points_possible = [](const std::string& cell) {
      return squeezed(cell) == "pointspossible";
    };
    if (kind_ == Kind::canvas && std::ranges::any_of(row.cells, is_points_possible)) {
      shared_maximum = maximum_in(row, mark_column_);
      continue;
    }
    refuse_rounded_number(where(row), id);
    Person person{index, kind_ == Kind::moodle ? moodle_id(id) : plain_id(id),
                  std::string(trim(row.cell(names) + ' ' + row.cell(first_names)))};
    if (person.id.empty() && (kind_ != Kind::own || person.name.empty())) continue;
    if (person.name.empty()) person.name = id;
    person.maximum = maximum_in(row, maxima);
    if (const auto [first, is_new] = lines.emplace(person.id, row.line);
        !is_new && !person.id.empty()) {
      throw UserError(where(row), msg("{} is on line {} too", printable_line(id), first->second),
                      msg("keep one row for each student"));
    }
    people_.push_back(std::move(person));
  }
  for (Person& person : people_) {
    if (!person.maximum) person.maximum = shared_maximum;
    if (person.maximum || kind_ == Kind::own) continue;
    throw UserError(file_name_, msg("does not say what the highest mark is"),
                    msg("download it from the LMS again, in English if need be"));
  }
}

void GradeSheet::match(std::vector<BatchEntry>& entries) {
  std::multimap<std::string, Person*> by_id;
  std::multimap<std::string, Person*> by_name;
  for (Person& person : people_) {
    if (!person.id.empty()) by_id.emplace(person.id, &person);
    by_name.emplace(squeezed(person.name), &person);
  }
  const std::size_t statuses = column_headed(sheet_.rows.front(), "status 상태");
  std::vector<std::string> strangers;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    Student& student = entries[index].student;
    std::set<Person*> found;
    const auto look_up = [&](const auto& people, const std::string& key) {
      for (auto [one, end] = people.equal_range(key); one != end; ++one) found.insert(one->second);
    };
    for (const std::string& id : possible_ids(student)) look_up(by_id, id);
    // An LMS's ids need not be those of a teacher's own list.
    if (kind_ == Kind::own && !student.id.empty())
      std::erase_if(found, [&](const Person* one) { return !has_name(student, one->name); });
    if (found.empty() && (student.id.empty() || kind_ == Kind::own))
      look_up(by_name, squeezed(student.name));
    if (found.size() != 1) {
      for (Person* one : found) one->may_have_handed_in = true;
      strangers.push_back(entries[index].name);
      continue;
    }
    Person& person = **found.begin();
    person.entries.push_back(index);
    const auto is_in_row = [&](const std::string& word) {
      return contains(squeezed(person.name), squeezed(word));
    };
    // Moodle names a group's files by the group's id, which may be some student's too.
    if (kind_ == Kind::moodle && !student.id.empty() &&
        std::ranges::none_of(split_words(student.name), is_in_row)) {
      warnings_.push_back(msg("{} has the id of {}; check that they are the same person",
                              printable_line(student.name), printable_line(person.name)));
    }
    const std::string status = to_lower(sheet_.rows[person.row].cell(statuses));
    student.is_late |= contains(status, " late") || contains(status, "늦");
  }
  if (strangers.size() == entries.size()) {
    throw UserError(file_name_,
                    msg("lists none of the students who handed in, such as {}",
                        printable_line(strangers.front())),
                    msg("download the sheet and the submissions from the same assignment"));
  }
  if (strangers.empty()) return;
  warnings_.push_back(msg("no single row of the sheet fits these, so their marks are not in it: {}",
                          printable_line(join(strangers, ", "), 4000)));
}

std::optional<std::string> GradeSheet::cell_for(const Person& person, const ClassRow& result,
                                                Filled& filled) const {
  const SheetRow& row = sheet_.rows[person.row];
  const std::string old = row.cell(mark_column_);
  const auto leave = [&](const Message& cause) {
    filled.warnings.push_back(msg("{} gets no mark: {}", printable_line(person.name), cause));
    return std::nullopt;
  };
  if (person.entries.size() > 1) return leave(msg("several submissions fit that row"));
  if (!result.mark) return leave(result.reason);
  if (is_one_of(to_lower(old), {"ex", "n/a"}) ||
      to_lower(row.cell(column_headed(sheet_.rows.front(), "gradecanbechanged"))) == "no") {
    return leave(msg("the sheet has that grade excused or locked"));
  }
  double points = result.mark->points;
  if (person.maximum && points != 0) {
    const double out_of = result.mark->out_of.value_or(0);
    if (out_of <= 0) return leave(msg("the problem has no highest score to scale it by"));
    points *= person.maximum->points / out_of;
  }
  const std::string cell = format_mark(points);
  if (!old.empty() && parse_number(replace_all(old, ",", ".")) != parse_number(cell)) {
    filled.warnings.push_back(msg("{} had the mark {}, and now has {}", printable_line(person.name),
                                  printable_line(old), cell));
  }
  if (result.is_guess && !result.is_perfect) {
    filled.warnings.push_back(msg("check that the right file of {} was judged: {}",
                                  printable_line(person.name), join(result.choices, "; ")));
  }
  const bool has_comma =
      person.maximum ? person.maximum->has_decimal_comma : sheet_.separator == ';';
  return has_comma ? replace_all(cell, ".", ",") : cell;
}

GradeSheet::Filled GradeSheet::fill(const std::vector<ClassRow>& rows) const {
  std::vector<SheetRow> lines = sheet_.rows;
  const std::size_t width = lines.front().cells.size();
  for (SheetRow& line : lines) line.exact.resize(width);
  Filled filled{.csv = std::string(kSheetMark),
                .column = lines.front().cells[mark_column_],
                .warnings = warnings_};
  for (const Person& person : people_) {
    if (person.entries.empty()) {
      if (!person.may_have_handed_in) filled.missing.push_back(person.name);
    } else if (const auto cell = cell_for(person, rows[person.entries.front()], filled)) {
      lines[person.row].exact[mark_column_] = *cell;
      ++filled.marks;
    }
  }
  // Whatever a spreadsheet has made of it, an LMS reads commas.
  const std::string separator(1, kind_ == Kind::own ? sheet_.separator : ',');
  for (SheetRow& line : lines) {
    for (std::string& cell : line.exact) cell = csv_cell(cell);
    filled.csv += join(line.exact, separator) + "\r\n";
  }
  return filled;
}

}  // namespace judge
