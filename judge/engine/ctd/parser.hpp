#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ctd/ctd.hpp"
#include "engine/ctd/input.hpp"
#include "engine/ctd/value.hpp"

namespace judge::ctd {

struct Expression {
  enum class Kind : std::uint8_t {
    constant,
    variable,  // its operands are the indices
    arithmetic,
    length,
    // The rest are conditions.
    comparison,
    negation,
    conjunction,
    disjunction,
    at_end,
    next_is,
    unique,
    in_array,
  };

  Kind kind = Kind::constant;
  std::string symbol;    // an operator, or a variable's name
  std::size_t slot = 0;  // a variable's number
  Value value;
  std::vector<Expression> operands;
  std::size_t height = 0;

  bool is_condition() const { return kind >= Kind::comparison; }
};

struct Command {
  enum class Kind : std::uint8_t {
    space,
    newline,
    end_of_file,
    integer,
    real,
    string,
    regex,
    assertion,
    set,
    unset,
    repeat,
    loop,
    branch
  };

  Kind kind = Kind::space;
  std::size_t line = 0;
  std::vector<Expression> arguments;  // of SET: each variable, then its value
  std::optional<Expression> target;   // gets what was read, or a loop's count
  FloatForm form = FloatForm::any;
  std::vector<Command> body;
  std::vector<Command> other;  // a loop's separator, or what follows ELSE
};

struct Script {
  std::vector<Command> commands;
  std::size_t variables = 0;
};

// Throws ScriptError.
Script parse_script(std::string_view text, const Options& options);

}  // namespace judge::ctd
