#pragma once

#include "model/model.hpp"

namespace arner {

/// The check of meaning. A checksum shows that a file is as it was written, not that its writer
/// was sound, and FlatBuffers' verifier shows only that each table lies inside the file.
///
/// A model that passes here can tag any text without reading outside its arrays, looping or
/// allocating beyond the limits of model.hpp: every index is in range, every name refers to
/// something, and stages read only what earlier ones write. Weights may be anything, because sums
/// saturate and the decoders clamp scores and impose IOB2 themselves.
void validate(const Model& model);

/// Whether a name may be that of a label, column or stage: UTF-8 without spaces or controls.
bool is_valid_name(std::string_view name);

}  // namespace arner
