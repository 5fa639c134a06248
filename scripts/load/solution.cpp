// Does what its input orders. Times are milliseconds of the whole process's CPU time.

#include <chrono>
#include <ctime>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {

constexpr long kThreads = 30;

void compute_until(long milliseconds) {
  for (volatile long sum = 0; std::clock() < milliseconds * CLOCKS_PER_SEC / 1000;) {
    for (long i = 0; i < 10000; ++i) sum = sum + i;
  }
}

void ask(long times) {
  std::string reply;
  for (long i = 0; i < times; ++i) {
    std::cout << "?" << std::endl;
    std::cin >> reply;
  }
}

}  // namespace

int main() {
  std::string order;
  long amount = 0;
  std::cin >> order >> amount;
  if (order == "compute") compute_until(amount);
  if (order == "crowd" || order == "relay") {
    std::vector<std::jthread> threads;
    for (long i = 1; i <= kThreads; ++i) {
      threads.emplace_back(compute_until, amount * i / kThreads);
      if (order == "relay") threads.clear();
    }
  }
  for (long i = 0; order == "print" && i < amount; ++i) std::cout << "123456789\n";
  if (order == "crash") return 1;
  if (order == "sleep") std::this_thread::sleep_for(std::chrono::milliseconds(amount));
  if (order == "ask") ask(amount);
  if (order == "pester") ask(amount + 1);
  if (order == "listen") std::cin >> order;
  std::cout << "done\n";
}
