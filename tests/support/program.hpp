#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "support/fixtures.hpp"

namespace arner::testing {

struct Outcome {
  int status;
  std::string out;
  std::string err;

  /// The output, which must be one valid JSON value.
  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs the program that the first argument names.
inline Outcome run_program(Strings arguments, std::string_view input = "",
                           const std::string& output = scratch_path("stdout")) {
  std::vector<char*> pointers;
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, write_file("stdin", input).c_str(),
                                     O_RDONLY, 0);
  write_file("stdout", "");
  ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_NOCTTY,
                                     0);
  ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, write_file("stderr", "").c_str(),
                                     O_WRONLY, 0);
  pid_t child = 0;
  int status = -1;
  if (::posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ) == 0)
    ::waitpid(child, &status, 0);
  ::posix_spawn_file_actions_destroy(&actions);
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
          .out = read_file(scratch_path("stdout")),
          .err = read_file(scratch_path("stderr"))};
}

/// Runs the arner program.
inline Outcome run(Strings arguments, std::string_view input = "",
                   const std::string& output = scratch_path("stdout")) {
  arguments.insert(arguments.begin(), ARNER_PROGRAM);
  return run_program(std::move(arguments), input, output);
}

}  // namespace arner::testing
