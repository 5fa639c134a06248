// What judge doctor has to say about the sandbox.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "engine/sandbox/isolation.hpp"

namespace judge {

struct LevelTrial {
  Isolation level;
  std::optional<Message> obstacle;  // nothing when it works
};

// A step towards a stronger level.
struct Remedy {
  Message what;
  std::string command;  // for a shell; empty when no command does it
};

// The facts that decide which remedy applies.
struct Machine {
  bool is_root = false;
  bool in_container = false;
  bool has_cgroup_v2 = false;  // with its controllers
  bool has_systemd = false;
  bool apparmor_restricts_namespaces = false;
  // The sysctl setting that would allow user namespaces, when one forbids them.
  std::string namespace_setting;

  static Machine inspect();
};

std::vector<LevelTrial> try_every_level();

Message summary_of(Isolation level);
std::vector<Message> weaknesses_of(Isolation level);

// Empty when nothing stronger is to be had.
std::vector<Remedy> remedies_for(std::optional<Isolation> strongest, const Machine& machine);

}  // namespace judge
