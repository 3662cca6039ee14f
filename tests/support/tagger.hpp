#pragma once

#include <memory>
#include <span>

#include "arner/arner.h"
#include "model/model.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {

/// A session of the C API. Any failure throws its message.
class Tagger {
 public:
  /// With the default model.
  explicit Tagger(std::span<const arner_name_list> lists = {});
  explicit Tagger(const Model& model);
  explicit Tagger(const arner_model* model, std::span<const arner_name_list> lists = {});

  [[nodiscard]] arner_session* session() { return session_.get(); }
  std::span<const arner_entity> tag(std::string_view text, std::uint32_t flags = ARNER_WITH_KEYS);
  /// "TYPE text" for each entity.
  Strings names(std::string_view text);
  /// "TYPE key" for each entity.
  Strings keys(std::string_view text);
  Strings labels(const Strings& tokens);
  std::span<const arner_segment> analyze(std::string_view text);

 private:
  std::shared_ptr<arner_session> session_;
};

std::shared_ptr<arner_model> default_model();
std::shared_ptr<arner_model> open_bytes(std::string_view bytes);

/// A session on each SIMD target that this CPU runs.
std::vector<Tagger> on_every_target(const arner_model* model,
                                    std::span<const arner_name_list> lists = {});
/// Throws unless the sessions give one transcript.
void expect_agreement(std::span<Tagger> taggers, std::string_view text);

template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
  arner_error error;
  if (function(arguments..., &error) != ARNER_OK) throw std::runtime_error(error.message);
}

}  // namespace arner::testing
