#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cli/commands.hpp"

namespace arner::cli {

/// Whole lines of one file.
struct Batch {
  std::string path;
  std::size_t first_line = 0;
  std::string lines;
};

/// Appends a batch's output. What it has appended is printed even if it then fails.
using BatchWorker = std::function<void(const Batch&, std::string& out)>;

/// Reads the files in batches, gives each to one of the threads' workers, and prints their output
/// in order. Memory is a batch for each thread. With `whole_sentences`, a batch ends at a blank
/// row.
void stream(const StreamSettings& settings, bool whole_sentences,
            const std::function<BatchWorker()>& make_worker);

}  // namespace arner::cli
