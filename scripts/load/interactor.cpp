// Passes on the order, and answers as many queries as it names. The answer file holds the
// milliseconds of CPU time to spend on each.

#include <ctime>
#include <fstream>
#include <iostream>
#include <string>

int main(int /*count*/, char** arguments) {
  constexpr int kAccepted = 42;
  constexpr int kRejected = 43;
  std::string order;
  long queries = 0;
  long milliseconds = 0;
  std::ifstream(arguments[1]) >> order >> queries;
  std::ifstream(arguments[2]) >> milliseconds;
  std::cout << order << ' ' << queries << std::endl;
  for (std::string word; std::cin >> word && (word == "done" || queries > 0); --queries) {
    if (word == "done") return queries == 0 ? kAccepted : kRejected;
    const std::clock_t end = std::clock() + milliseconds * CLOCKS_PER_SEC / 1000;
    while (std::clock() < end) {
    }
    std::cout << "yes" << std::endl;
  }
  return kRejected;
}
