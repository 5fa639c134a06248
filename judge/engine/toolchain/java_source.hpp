#pragma once

#include <string_view>

#include "engine/toolchain/source.hpp"

namespace judge {

// Whether some class has a main that any version of Java can start.
bool has_java_main(std::string_view text);

// Names each file for its public class, as javac demands, and finds the class to run, whatever its
// name and package. Notes where Baekjoon, which runs `java Main`, would not.
void arrange_java(Source& source);

}  // namespace judge
