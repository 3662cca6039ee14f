#include "support/tagger.hpp"

#include "base/strings.hpp"
#include "model/model_file.hpp"
#include "simd/dispatch.hpp"
#include "support/expect.hpp"
#include "support/transcript.hpp"

namespace arner::testing {

std::shared_ptr<arner_model> default_model() {
  arner_model* model = nullptr;
  call(arner_model_open_default, &model);
  return {model, arner_model_close};
}

std::shared_ptr<arner_model> open_bytes(std::string_view bytes) {
  arner_model* model = nullptr;
  call(arner_model_open_memory, bytes.data(), bytes.size(), ARNER_OPEN_COPY, &model);
  return {model, arner_model_close};
}

std::vector<Tagger> on_every_target(const arner_model* model,
                                    std::span<const arner_name_list> lists) {
  std::vector<Tagger> taggers;
  for (const simd::Kernels* kernels : simd::supported_kernels()) {
    ::setenv("ARNER_SIMD", kernels->name, /*replace=*/1);
    taggers.emplace_back(model, lists);
  }
  ::unsetenv("ARNER_SIMD");
  return taggers;
}

void expect_agreement(std::span<Tagger> taggers, std::string_view text) {
  const std::string first = transcript(taggers.front().session(), text);
  for (Tagger& tagger : taggers.subspan(1)) {
    const std::string own = transcript(tagger.session(), text);
    expect(own == first, "\n", first, "but ", arner_session_simd(tagger.session()), " gave\n", own);
  }
}

Tagger::Tagger(std::span<const arner_name_list> lists) : Tagger(default_model().get(), lists) {}
Tagger::Tagger(const Model& model) : Tagger(open_bytes(serialize(model)).get()) {}

// The model's and the gazetteer's handles are closed at once, so every test shows that a session
// keeps them alive.
Tagger::Tagger(const arner_model* model, std::span<const arner_name_list> lists) {
  arner_gazetteer* gazetteer = nullptr;
  if (!lists.empty()) call(arner_gazetteer_create, lists.data(), lists.size(), &gazetteer);
  const std::unique_ptr<arner_gazetteer, decltype(&arner_gazetteer_destroy)> owner(
      gazetteer, arner_gazetteer_destroy);
  const arner_session_options options{.size = sizeof options, .gazetteer = gazetteer};
  arner_session* session = nullptr;
  call(arner_session_create, model, &options, &session);
  session_.reset(session, arner_session_destroy);
}

std::span<const arner_entity> Tagger::tag(std::string_view text, std::uint32_t flags) {
  arner_result result = ARNER_RESULT_INIT;
  call(arner_tag, session(), text.data(), text.size(), flags, &result);
  return {result.entities, result.entity_count};
}

Strings Tagger::names(std::string_view text) {
  Strings found;
  for (const arner_entity& entity : tag(text))
    found.push_back(concat(entity.type, " ", text.substr(entity.start, entity.end - entity.start)));
  return found;
}

Strings Tagger::keys(std::string_view text) {
  Strings found;
  for (const arner_entity& entity : tag(text))
    found.push_back(concat(entity.type, " ", entity.key));
  return found;
}

Strings Tagger::labels(const Strings& tokens) {
  std::vector<arner_string> given;
  for (const std::string& token : tokens)
    given.push_back({.data = token.data(), .length = token.size()});
  arner_result result = ARNER_RESULT_INIT;
  call(arner_tag_tokens, session(), given.data(), given.size(), nullptr, 0, 0, &result);
  Strings found;
  for (const arner_token& token : std::span(result.tokens, result.token_count))
    found.emplace_back(token.label);
  return found;
}

std::span<const arner_segment> Tagger::analyze(std::string_view text) {
  arner_analysis analysis = ARNER_ANALYSIS_INIT;
  call(arner_analyze, session(), text.data(), text.size(), 0, &analysis);
  return {analysis.segments, analysis.segment_count};
}

}  // namespace arner::testing
