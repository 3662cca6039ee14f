#include "model/model_file.hpp"

#include <cmath>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "model/validate.hpp"
#include "support/tagger.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

constexpr std::size_t kHeaderBytes = 32;

/// The model of tests/fixtures/format-1.toml, as the release of that format wrote it.
std::string released_model() {
  return read_file(ARNER_SOURCE_DIR "/tests/fixtures/format-1.arner");
}

std::string refusal(std::string_view bytes) {
  return failure_of([&] { open_bytes(bytes); });
}

TEST(ModelFile, EveryFormatStillOpensAndTagsAsItDid) {
  for (std::uint32_t version = 1; version <= kFormatVersion; ++version) {
    const std::string stem = concat(ARNER_SOURCE_DIR "/tests/fixtures/format-", version);
    Tagger tagger(open_bytes(read_file(stem + ".arner")).get());
    std::string found;
    for (const arner_entity& entity :
         tagger.tag(read_file(stem + ".txt"), ARNER_WITH_KEYS | ARNER_WITH_CONFIDENCE)) {
      found +=
          concat(entity.type, *entity.level == '\0' ? "" : "-", entity.level, " ", entity.start,
                 " ", entity.end, " ", fixed(entity.confidence, 3), " ", entity.key, "\n");
    }
    EXPECT_EQ(found, read_file(stem + ".expected"));
  }
}

TEST(ModelFile, SurvivesARoundTrip) {
  const std::string bytes = serialize(train_model(toy_recipe()));
  EXPECT_TRUE(serialize(read_model(Bytes(bytes, nullptr), "bytes").model) == bytes);
}

TEST(ModelFile, RefusesAnyCutAndAnyChangedByte) {
  std::string bytes = released_model();
  for (std::size_t at = 0; at < bytes.size(); at += at < 200 ? 1 : 97) {
    ASSERT_THAT(refusal(bytes.substr(0, at)), HasSubstr("cannot use")) << at;
    bytes[at] ^= 0x10;
    ASSERT_THAT(refusal(bytes), HasSubstr("cannot use")) << at;
    bytes[at] ^= 0x10;
  }
  EXPECT_THAT(refusal(bytes.substr(0, 500)), HasSubstr("cut short"));
  bytes.back() ^= 1;
  EXPECT_THAT(refusal(bytes), HasSubstr("checksum"));
}

TEST(ModelFile, NamesBothVersionsOfANewerFormat) {
  std::string bytes = released_model();
  bytes[8] = 9;
  EXPECT_THAT(refusal(bytes), AllOf(HasSubstr("version 9"), HasSubstr("supports version 1")));
}

// Under a sanitizer, this shows any read out of bounds.
TEST(ModelFile, DamageBehindARepairedChecksumIsRefusedOrHarmless) {
  const std::string original = released_model().substr(kHeaderBytes);
  const std::string text = read_file(ARNER_SOURCE_DIR "/tests/fixtures/format-1.txt");
  Random random(1);
  std::size_t refused = 0;
  constexpr std::size_t kTrials = 3000;
  for (std::size_t trial = 0; trial < kTrials; ++trial) {
    std::string damaged = original;
    for (int i = 0; i < 4; ++i)
      damaged[random.below(damaged.size())] =
          static_cast<char>(random.below(random.chance(0.5) ? 8 : 256));
    const std::string failure = failure_of([&] {
      Tagger tagger(open_bytes(seal(damaged)).get());
      for (const arner_entity& entity : tagger.tag(text, ARNER_WITH_KEYS | ARNER_WITH_CONFIDENCE)) {
        ASSERT_TRUE(entity.start < entity.end && entity.end <= text.size());
      }
      tagger.analyze(text);
    });
    refused += failure == "no failure" ? 0 : 1;
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, kTrials);
}

TEST(Validate, NamesWhatIsWrong) {
  const Model sound = train_model(toy_recipe());
  const auto fault = [&](const std::function<void(Stage&)>& damage) {
    Model model = sound;
    damage(model.stages[0]);
    return failure_of([&] { validate(model); });
  };
  EXPECT_THAT(fault([](Stage& stage) { stage.rows = {}; }), HasSubstr("outside the rows"));
  EXPECT_THAT(fault([](Stage& stage) { stage.weights = {}; }), HasSubstr("outside the weights"));
  EXPECT_THAT(fault([](Stage& stage) { stage.scale = NAN; }), HasSubstr("scale"));
  EXPECT_THAT(fault([](Stage& stage) { stage.templates[1].last = 9; }), HasSubstr("reach"));
  EXPECT_THAT(fault([](Stage& stage) { stage.classifiers[0].labels[2] = "I-X"; }),
              HasSubstr("not IOB2"));
  EXPECT_THAT(fault([](Stage& stage) { stage.classifiers[0].labels.pop_back(); }),
              HasSubstr("transitions"));
  EXPECT_THAT(fault([](Stage& stage) { stage.unit = Unit::segment; }), HasSubstr("no segmenter"));
  EXPECT_THAT(fault([](Stage& stage) { stage.extends = stage.name; }), HasSubstr("extends"));
  EXPECT_THAT(
      fault([](Stage& stage) { stage.templates[1].atoms[0].attribute.kind = Kind::lookup; }),
      HasSubstr("lexicon"));
}

}  // namespace
}  // namespace arner::testing
