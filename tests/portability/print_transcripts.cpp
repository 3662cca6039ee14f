// Prints all that the default model, and those named, say about seeded text. Builds for other CPUs,
// and with other compilers, must print the same bytes. The SIMD target goes to standard error.
#include <iostream>
#include <memory>
#include <span>

#include "support/expect.hpp"
#include "support/random_text.hpp"
#include "support/transcript.hpp"

namespace arner::testing {
namespace {

/// A null path is the default model. Returns the SIMD target.
std::string print(const char* path) {
  constexpr std::string_view kName = "دير الزور";
  const arner_string name{.data = kName.data(), .length = kName.size()};
  const arner_name_list list{.size = sizeof list, .type = "X", .names = &name, .name_count = 1};
  arner_model* model = nullptr;
  arner_gazetteer* gazetteer = nullptr;
  arner_session* session = nullptr;
  arner_error error{};
  const auto check = [&](arner_status status) { expect(status == ARNER_OK, error.message); };
  check(path == nullptr ? arner_model_open_default(&model, &error)
                        : arner_model_open(path, 0, &model, &error));
  check(arner_gazetteer_create(&list, 1, &gazetteer, &error));
  const arner_session_options options{.size = sizeof options, .gazetteer = gazetteer};
  check(arner_session_create(model, &options, &session, &error));

  Random random(1);
  for (int i = 0; i < 60; ++i)
    std::cout << transcript(session, random_text(random, i == 0 ? 1500 : random.below(80)));
  std::cout << arner_terms_fingerprint(session) << '\n';

  const std::string target = arner_session_simd(session);
  arner_session_destroy(session);
  arner_gazetteer_destroy(gazetteer);
  arner_model_close(model);
  return target;
}

}  // namespace
}  // namespace arner::testing

int main(int count, char** arguments) try {
  for (const char* path : std::span(arguments, count).subspan(1)) arner::testing::print(path);
  std::cerr << arner::testing::print(nullptr) << '\n';
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
