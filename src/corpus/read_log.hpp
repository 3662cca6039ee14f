#pragma once

#include <map>
#include <string>
#include <vector>

#include "arner/train.hpp"
#include "base/strings.hpp"

namespace arner {

using Progress = std::function<void(const std::string&)>;

/// Gathers a file's bad rows and the types of its labels, so that every fault is reported at once.
class ReadLog {
 public:
  explicit ReadLog(const CorpusSource& source) : source_(source) {}

  template <class... Parts>
  void reject(std::size_t line, const Parts&... parts) {
    faults_.emplace(line, concat(parts...));
  }

  /// Notes a type, and returns its new name, or "O".
  std::string accept_type(std::string_view type, std::size_t line);

  /// Rejects the rare types that look like misspellings, and returns what each type should become.
  std::map<std::string, std::string> settle_types();

  /// Fails with all the faults, or if bad rows are to be skipped, reports them.
  void finish(const Progress& progress) const;

 private:
  const CorpusSource& source_;
  std::multimap<std::size_t, std::string> faults_;
  std::map<std::string, std::vector<std::size_t>> lines_of_type_;
};

}  // namespace arner
