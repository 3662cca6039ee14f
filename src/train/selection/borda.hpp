// One ranking from several, as in section 7.2 of Benajiba's thesis.
#pragma once

#include <cstdint>
#include <vector>

namespace arner {

enum class Voting : std::uint8_t {
  classic,  ///< A candidate gets 1 for each rival that it beats
  fuzzy,    ///< It gets w / (w + the rival's w) instead, so that a wide lead counts for more
};

/// Each candidate's total, from every voter's weights for the candidates.
std::vector<double> borda_totals(const std::vector<std::vector<double>>& ballots, Voting voting);

/// The candidates by falling total; ties keep their order.
std::vector<std::size_t> rank_by(const std::vector<double>& totals);

}  // namespace arner
