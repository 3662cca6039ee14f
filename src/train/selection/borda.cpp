#include "train/selection/borda.hpp"

#include <algorithm>
#include <numeric>

namespace arner {

std::vector<double> borda_totals(const std::vector<std::vector<double>>& ballots, Voting voting) {
  std::vector<double> totals(ballots.at(0).size());
  for (const std::vector<double>& weights : ballots) {
    for (std::size_t candidate = 0; candidate < totals.size(); ++candidate) {
      const double own = weights[candidate];
      for (const double rival : weights) {
        if (own > rival) totals[candidate] += voting == Voting::classic ? 1 : own / (own + rival);
      }
    }
  }
  return totals;
}

std::vector<std::size_t> rank_by(const std::vector<double>& totals) {
  std::vector<std::size_t> ranking(totals.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, std::greater(),
                           [&](std::size_t candidate) { return totals[candidate]; });
  return ranking;
}

}  // namespace arner
