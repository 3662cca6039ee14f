#pragma once

#include <functional>

#include "corpus/corpus.hpp"
#include "features/parse_state.hpp"

namespace arner {

/// Calls `visit(state, move)` with each choice that a parser must make to build the sentence's
/// tree. Where arcs cross, which no moves can build, the dependent hangs on the token below it.
void for_each_move(const Sentence& sentence,
                   const std::function<void(const ParseState&, ParseState::Move)>& visit);

}  // namespace arner
