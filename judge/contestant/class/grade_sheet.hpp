// The sheet of students that Moodle or Canvas exports, or a teacher's own, and takes back with
// marks.
#pragma once

#include <map>
#include <optional>

#include "base/spreadsheet.hpp"
#include "contestant/class/class_row.hpp"

namespace judge {

class GradeSheet {
 public:
  // `column` names the one for the marks; it may be empty where there is no doubt. Throws
  // UserError.
  GradeSheet(std::string_view bytes, std::string file_name, const std::string& column);

  // Finds each entry's row, and takes lateness from there. Throws UserError if none has one.
  void match(std::vector<BatchEntry>& entries);

  struct Filled {
    std::string csv;
    std::string column;
    std::size_t marks = 0;
    std::vector<std::string> missing;  // those who handed in nothing
    std::vector<Message> warnings;
  };
  // Changes no cell but those of the marks. `rows` are those of the entries.
  Filled fill(const std::vector<ClassRow>& rows) const;

 private:
  enum class Kind : std::uint8_t { moodle, canvas, own };
  struct Maximum {
    double points = 0;
    bool has_decimal_comma = false;
  };
  struct Person {
    std::size_t row = 0;
    std::string id, name;
    std::optional<Maximum> maximum;
    std::vector<std::size_t> entries;
    bool may_have_handed_in = false;  // a submission fits this row and another
  };

  std::size_t canvas_column(const std::string& wanted) const;
  void find_mark_column(const std::string& wanted);
  void read_people();
  std::optional<Maximum> maximum_in(const SheetRow& row, std::size_t column) const;
  std::string where(const SheetRow& row) const;
  std::optional<std::string> cell_for(const Person& person, const ClassRow& result,
                                      Filled& filled) const;

  std::string file_name_;
  Sheet sheet_;
  Kind kind_ = Kind::own;
  std::size_t mark_column_ = 0;
  std::vector<Person> people_;
  std::vector<Message> warnings_;
};

}  // namespace judge
