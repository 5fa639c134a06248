#include "engine/sandbox/helper/cell.hpp"

#include "engine/sandbox/helper/identity.hpp"

namespace judge::helper {

Cell build_cell(const protocol::Setup& setup) {
  Cell cell{.policy = setup.policy, .stranger = choose_stranger()};
  switch (setup.level) {
    case Isolation::cgroup_v2:
      cell.accounts = account_by_cgroup_v2();
      cell.confinement = confine_by_namespaces(setup, cell.stranger);
      break;
    case Isolation::cgroup_v1:
      cell.accounts = account_by_cgroup_v1();
      cell.confinement = confine_by_namespaces(setup, cell.stranger);
      break;
    case Isolation::namespaces:
      cell.confinement = confine_by_namespaces(setup, cell.stranger);
      break;
    case Isolation::landlock:
      cell.confinement = confine_by_landlock(setup, cell.stranger);
      break;
    case Isolation::none:
      cell.confinement = leave_unconfined(setup, cell.stranger);
      break;
  }
  if (!cell.accounts) {
    cell.accounts = account_by_measuring(*cell.confinement, setup, is_private(cell.stranger));
  }
  return cell;
}

}  // namespace judge::helper
