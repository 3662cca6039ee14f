#include "train/selection/journal.hpp"

#include <fcntl.h>

#include "base/strings.hpp"
#include "text/text_reader.hpp"

namespace arner {

Journal::Journal(const std::string& path) : file_(path, O_WRONLY | O_CREAT | O_APPEND) {
  for_each_line(open_for_reading(path), "", [&](std::string_view line, std::size_t) {
    std::istringstream row{std::string(line)};
    std::uint64_t trial = 0;
    Tally tally;
    // A row that an interrupt cut short lacks its full stop.
    if (line.ends_with('.') && row >> trial >> tally.gold >> tally.predicted >> tally.correct)
      results_[trial] = tally;
  });
}

std::optional<Tally> Journal::find(std::uint64_t trial) {
  const std::scoped_lock lock(mutex_);
  const auto found = results_.find(trial);
  return found == results_.end() ? std::nullopt : std::optional(found->second);
}

void Journal::record(std::uint64_t trial, const Tally& tally) {
  const std::scoped_lock lock(mutex_);
  results_[trial] = tally;
  file_.write(concat("\n", trial, " ", tally.gold, " ", tally.predicted, " ", tally.correct, " ."));
}

}  // namespace arner
