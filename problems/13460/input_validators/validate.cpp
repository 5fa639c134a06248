#include <string>

#include "kit/validator.hpp"

namespace {

void check_border(const kit::Validator& in, const std::string& row, bool is_top_or_bottom) {
  const int cols = static_cast<int>(row.size());
  for (int col = 0; col < cols; ++col) {
    const bool on_border = is_top_or_bottom || col == 0 || col == cols - 1;
    if (on_border && row[col] != '#') {
      in.reject("column " + std::to_string(col + 1) + " is \"" + row[col] +
                "\", but the border must be \"#\"");
    }
  }
}

void collect_pieces(const kit::Validator& in, const std::string& row, std::string& pieces) {
  for (const char cell : row) {
    if (cell == '#' || cell == '.') continue;
    if (pieces.find(cell) != std::string::npos) {
      in.reject(std::string("found a second ") + cell + ", but there must be exactly one");
    }
    pieces += cell;
  }
}

void validate(kit::Validator& in) {
  const int rows = in.integer("N", 3, 10);
  in.space();
  const int cols = in.integer("M", 3, 10);
  in.newline();

  std::string pieces;
  for (int number = 1; number <= rows; ++number) {
    const std::string row = in.word("the row", cols, "#.ORB");
    in.newline();
    check_border(in, row, number == 1 || number == rows);
    collect_pieces(in, row, pieces);
  }
  for (const char piece : {'R', 'B', 'O'}) {
    if (pieces.find(piece) == std::string::npos) {
      in.reject(std::string("the board has no ") + piece + ", but must have exactly one");
    }
  }
}

}  // namespace

int main() {
  return kit::run_validator(validate);
}
