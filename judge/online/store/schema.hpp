#pragma once

#include <span>
#include <string_view>

#include "online/store/database.hpp"

namespace judge {

// Script N takes a database from version N to N + 1. A released script never changes.
std::span<const std::string_view> schema_migrations();

// Brings the database to the newest version, in one transaction. An older one is first copied to
// FILE.vN. Throws UserError for a newer one, and for another program's.
void migrate(Database& database, const fs::path& file,
             std::span<const std::string_view> migrations = schema_migrations());

}  // namespace judge
