#include "train/oracle.hpp"

namespace arner {

void for_each_move(const Sentence& sentence,
                   const std::function<void(const ParseState&, ParseState::Move)>& visit) {
  const std::vector<std::uint32_t> heads = sentence.heads();
  std::vector<std::uint32_t> last_dependent(heads.size() + 1);
  for (std::uint32_t t = 0; t < heads.size(); ++t) last_dependent[heads[t]] = t;

  ParseState state;
  for (state.start(heads.size()); !state.finished();) {
    const std::uint32_t head = heads[state.top()];
    auto move = ParseState::kShift;
    if (last_dependent[state.top() + 1] < state.next()) {
      if (head == state.next() + 1) {
        move = ParseState::kLeft;
      } else if (head <= state.next() && state.allows(ParseState::kRight)) {
        move = ParseState::kRight;
      }
    }
    visit(state, move);
    state.apply(move);
  }
}

}  // namespace arner
