// Any bytes as text: every SIMD target cuts the words that ICU cuts, and all say the same of them.
#include "fuzz/targets.hpp"
#include "simd/dispatch.hpp"
#include "support/random_text.hpp"
#include "support/reference_words.hpp"
#include "support/small_models.hpp"
#include "support/tagger.hpp"
#include "support/transcript.hpp"
#include "text/scanner.hpp"

namespace arner::testing {
namespace {

/// An input that starts with this is repeated past a sentence's limit and the scanner's window.
constexpr std::string_view kRepeat = "<repeat>";
constexpr std::size_t kRepeatedBytes = 9000;

void check_words(std::string_view text) {
  std::string valid(text);
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    if (next_character(text, end) == kInvalidCharacter)
      valid.replace(start, end - start, end - start, ' ');
  }
  const Ranges expected = words_by_icu(valid);
  for (const simd::Kernels* kernels : simd::supported_kernels()) {
    Scanner scanner(*kernels);
    scanner.reset(text, /*separate=*/true);
    Ranges found;
    for (auto words = scanner.next_sentence(); !words.empty(); words = scanner.next_sentence()) {
      for (const Token& word : words) {
        found.emplace_back(word.start, word.end);
        expect(word.hash == hash_text(word.form), "the hash of ", word.form);
      }
    }
    expect(found == expected, kernels->name, " to cut the words that ICU cuts");
  }
}

/// For each model, a session on each target. The default model comes with and without a gazetteer.
std::vector<std::vector<Tagger>> open_sessions() {
  const arner_name_list list{
      .size = sizeof list, .type = "LISTED", .path = ARNER_SOURCE_DIR "/tests/fuzz/names.txt"};
  std::vector<std::vector<Tagger>> sessions = {on_every_target(default_model().get()),
                                               on_every_target(default_model().get(), {&list, 1})};
  for (const std::string& path : released_models())
    sessions.push_back(on_every_target(open_bytes(read_file(path)).get()));
  return sessions;
}

bool run(std::string_view input) {
  static auto sessions = open_sessions();
  std::string text(input);
  if (input.starts_with(kRepeat) && input != kRepeat) {
    input.remove_prefix(kRepeat.size());
    text = repeat(input, (kRepeatedBytes / input.size()) + 1);
  }
  const std::vector<char> exact(text.begin(), text.end());  // So that any overrun is seen
  check_words({exact.data(), exact.size()});
  for (std::vector<Tagger>& taggers : sessions)
    expect_agreement(taggers, {exact.data(), exact.size()});
  return true;
}

Strings seeds() {
  Strings texts = {read_file(ARNER_SOURCE_DIR "/tests/fixtures/format-1.txt"),
                   read_file(ARNER_SOURCE_DIR "/tests/fuzz/names.txt"),
                   "في مصر\xD8 ثم\xFF\xE2\x80تونس a@example.com https://example.com/a?b=1 3/4/2021",
                   concat(kRepeat, "ثم لعبد الله 1 ")};
  Random random(1);
  for (int i = 0; i < 20; ++i) texts.push_back(random_text(random, 12));
  return texts;
}

}  // namespace

const FuzzTarget kTextTarget = {
    .name = "text", .run = run, .seeds = seeds, .mutate = insert_random_text};

}  // namespace arner::testing
