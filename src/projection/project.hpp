#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "projection/transfer.hpp"

namespace arner {

struct ProjectionSettings {
  std::string source;  ///< Paths; one may be "-"
  std::string target;
  std::string alignments;
  std::string reverse;  ///< If named, a second file of links; only those in both count
  std::string encoding;
  double threshold = 0.94;  ///< Section 6.2 of Benajiba and Zitouni (2010)
  std::size_t bridge = 0;
  bool complete = false;  ///< Drop a sentence that loses a name, which would teach that it is none
};

struct ProjectionReport {
  std::size_t sentences = 0;
  std::size_t empty = 0;       ///< The sentences dropped for want of a translation
  std::size_t doubtful = 0;    ///< Those with a token below the threshold
  std::size_t incomplete = 0;  ///< Those that lost a name
  bool has_confidences = false;
  /// The mentions of the sentences that are neither empty nor doubtful, in the order of Fate.
  std::array<std::size_t, 4> fates{};
  std::size_t stranded = 0;  ///< The kept ones among them whose sentence was incomplete
};

/// Streams the files, and gives `write` the labelled target in pieces.
ProjectionReport project(const ProjectionSettings& settings,
                         const std::function<void(std::string_view)>& write);

}  // namespace arner
