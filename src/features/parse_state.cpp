#include "features/parse_state.hpp"

namespace arner {

void ParseState::start(std::size_t tokens) {
  tokens_ = static_cast<std::uint32_t>(tokens);
  next_ = 0;
  stack_.clear();
  stack_.reserve(tokens);
  heads_.assign(tokens, 0);
  dependents_.assign(tokens, {});
  make_forced_moves();
}

void ParseState::attach_top(Move move) {
  const std::uint32_t dependent = top();
  stack_.pop_back();
  const std::uint32_t head = move == kLeft ? next_ : top();
  heads_[dependent] = head + 1;
  (move == kLeft ? dependents_[head].first : dependents_[head].last) = dependent;
}

void ParseState::make_forced_moves() {
  if (stack_.empty() && !finished()) stack_.push_back(next_++);
  while (finished() && stack_.size() > 1) attach_top(kRight);
}

void ParseState::apply(Move move) {
  if (move == kShift) {
    stack_.push_back(next_++);
  } else {
    attach_top(move);
  }
  make_forced_moves();
}

ParseState::Places ParseState::places() const {
  const auto stacked = [&](std::size_t depth) {
    return depth < stack_.size() ? std::ptrdiff_t{stack_[stack_.size() - 1 - depth]} : -1;
  };
  const auto waiting = [&](std::uint32_t ahead) {
    return next_ + ahead < tokens_ ? std::ptrdiff_t{next_ + ahead} : -1;
  };
  const Dependents& own = dependents_[top()];
  return {own.last,   own.first,  stacked(2),
          stacked(1), stacked(0), waiting(0),
          waiting(1), waiting(2), dependents_[next_].first};
}

}  // namespace arner
