#include "base/error.hpp"
#include "base/text.hpp"
#include "engine/grading/checker.hpp"

namespace judge {
namespace {

const std::vector<std::string>& known_flags() {
  static const std::vector<std::string> flags = {"case_sensitive", "space_change_sensitive",
                                                 "float_tolerance", "float_absolute_tolerance",
                                                 "float_relative_tolerance"};
  return flags;
}

void set_tolerance(std::optional<double>& tolerance, const std::string& flag,
                   const std::string& value, const std::string& where) {
  const std::optional<double> number = parse_number(value);
  if (!number || *number < 0) {
    throw UserError(where, msg("{} needs a number that is not negative, not \"{}\"", flag, value),
                    msg("write it as {} 1e-6", flag));
  }
  if (tolerance) {
    throw UserError(where, msg("{} sets a tolerance that is already set", flag),
                    msg("give each tolerance once; float_tolerance sets both"));
  }
  tolerance = number;
}

}  // namespace

CheckerOptions parse_checker_flags(const std::vector<std::string>& flags,
                                   const std::string& where) {
  CheckerOptions options;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    if (flag == "line_by_line" || flag == "line_end_is_space") {
      options.line_by_line = true;
      options.line_end_is_space = flag == "line_end_is_space";
      continue;
    }
    if (!is_one_of(flag, known_flags())) {
      throw UserError(where, msg("unknown output validator flag \"{}\"", flag),
                      suggest(flag, known_flags()));
    }
    if (flag == "case_sensitive") {
      options.case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      options.space_change_sensitive = true;
    } else {
      ++i;
      const std::string value = i < flags.size() ? flags[i] : "";
      if (flag != "float_relative_tolerance") {
        set_tolerance(options.absolute_tolerance, flag, value, where);
      }
      if (flag != "float_absolute_tolerance") {
        set_tolerance(options.relative_tolerance, flag, value, where);
      }
    }
  }
  return options;
}

}  // namespace judge
