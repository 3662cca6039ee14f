#pragma once

#include <cstdint>
#include <string>

#include "base/file.hpp"
#include "model/model.hpp"

namespace arner {

/// "ARNER", and then bytes that a transfer in text mode would change.
inline constexpr std::uint64_t kMagic = 0x1A0A0D52454E5241;
/// The newest. A model is written in the oldest format that holds it, so that more releases open
/// it.
inline constexpr std::uint32_t kFormatVersion = 2;
/// The alignment that a file's bytes need in order to be used in place.
inline constexpr std::size_t kModelAlignment = 8;

struct ModelFile {
  Bytes bytes;
  std::uint32_t format_version;
  std::uint64_t checksum;
  Model model;
};

/// Checks the header, the checksum, the structure and the meaning. `origin` is for messages.
ModelFile read_model(Bytes bytes, const std::string& origin);

/// The file for a model, which must pass validate().
std::string serialize(const Model& model);

/// Puts a header that matches it before a FlatBuffer.
std::string seal(std::string_view flatbuffer, std::uint32_t format_version = kFormatVersion);

}  // namespace arner
