#include "cli/program.hpp"

namespace judge {
namespace {

std::vector<Command> commands() {
  return {submit_command(), run_command(),      stress_command(), explain_command(),
          list_command(),   show_command(),     add_command(),    collection_command(),
          new_command(),    generate_command(), verify_command(), mutate_command(),
          export_command(), booklet_command(),  doctor_command(), serve_command(),
          worker_command(), backup_command()};
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, judge::commands);
}
