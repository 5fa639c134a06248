#pragma once

// A Message as JSON, so that it can be stored now and translated later. Verbatim text is a string,
// and the rest is {"id": ..., "plural": ..., "values": [...]}.

#include <optional>

#include "base/json.hpp"
#include "base/message.hpp"

namespace judge {

Json message_json(const Message& message);

// Nothing for one that is malformed, nested over 8 deep, or whose text could exceed 64 KiB.
std::optional<Message> read_message(const Json& json);

}  // namespace judge
