#pragma once

#include <memory>
#include <optional>

#include "engine/sandbox/helper/accounts.hpp"
#include "engine/sandbox/helper/confinement.hpp"

namespace judge::helper {

// What a helper sets up once, and every run uses.
struct Cell {
  Policy policy{};
  std::optional<uid_t> stranger;  // see choose_stranger()
  std::unique_ptr<Confinement> confinement;
  std::unique_ptr<Accounts> accounts;
};

// Puts together the parts of the level that `setup` names.
Cell build_cell(const protocol::Setup& setup);

}  // namespace judge::helper
