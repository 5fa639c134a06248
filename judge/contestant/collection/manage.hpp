// judge collection. All of these throw UserError.
#pragma once

#include <string>

#include "engine/problem/collection.hpp"

namespace judge {

// A folder is used where it lies, and a git address is cloned. Without `name`, it is named for the
// last part of either. Adding the same one again changes nothing.
Collection add_collection(const std::string& folder_or_address, const std::string& name);

Collection collection_named(const std::string& name);

// Brings a clone up to date. A folder of the user's is theirs to update.
void update_collection(const Collection& collection);

// It deletes a clone, unless that has been edited, and never a folder of the user's.
void remove_collection(const Collection& collection);

}  // namespace judge
