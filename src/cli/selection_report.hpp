#pragma once

#include <string>

#include "train/selection/selection.hpp"

namespace arner::cli {

/// A line for each class: its learner, its held-out F1 and its features.
std::string selection_summary(const Selection& selection, const SelectionSettings& settings);

/// A page of HTML with each class's rankings and curves, which needs no other file.
std::string selection_page(const Selection& selection, const SelectionSettings& settings);

}  // namespace arner::cli
