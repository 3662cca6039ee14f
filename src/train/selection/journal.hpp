#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>

#include "base/file.hpp"
#include "corpus/scoring.hpp"

namespace arner {

/// The results of finished trials, kept in a file so that an interrupted search can resume.
/// Any thread may use it.
class Journal {
 public:
  explicit Journal(const std::string& path);

  std::optional<Tally> find(std::uint64_t trial);
  void record(std::uint64_t trial, const Tally& tally);

 private:
  std::mutex mutex_;
  File file_;
  std::unordered_map<std::uint64_t, Tally> results_;
};

}  // namespace arner
