#pragma once

#include "online/queue/errands.hpp"
#include "online/queue/prepared_snapshots.hpp"

namespace judge {

// Does what `judge submit`, `stress` or `run` would. Any failure is a JE with its cause.
Result run_errand(Engine& engine, PreparedSnapshots& problems, const Errand& errand,
                  const Snapshots::Fetch& fetch = {});

}  // namespace judge
