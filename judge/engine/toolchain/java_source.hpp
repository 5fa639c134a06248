#pragma once

#include "engine/toolchain/source.hpp"

namespace judge {

// Names each file for its public class, as javac demands, and finds the class to run, whatever its
// name and package. Notes where Baekjoon, which runs `java Main`, would not.
void arrange_java(Source& source);

}  // namespace judge
