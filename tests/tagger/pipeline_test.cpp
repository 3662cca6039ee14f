#include "tagger/pipeline.hpp"

#include "base/random.hpp"
#include "base/strings.hpp"
#include "simd/dispatch.hpp"
#include "support/fixtures.hpp"
#include "support/reference.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

/// Looks every feature of every word up and adds it, with no rows, no cache and no vectors.
Path reference_labels(const Model& model, const Strings& words) {
  const Stage& stage = model.stages[0];
  const Layout layout(stage);
  const auto size = std::ssize(words);
  ReferenceChain chain{.classifier = stage.classifiers[0]};
  chain.scores.assign(size, std::vector<long>(chain.labels()));
  const auto add = [&](const Score* weights, std::ptrdiff_t first, std::size_t slots) {
    for (std::ptrdiff_t t = std::max<std::ptrdiff_t>(first, 0);
         t < std::min<std::ptrdiff_t>(first + static_cast<std::ptrdiff_t>(slots), size); ++t) {
      for (std::size_t label = 1; label < chain.labels(); ++label)
        chain.scores[t][label] += weights[((t - first) * layout.width) + label - 1];
    }
  };
  const auto add_feature = [&](const Feature& feature, std::ptrdiff_t anchor) {
    const Template& pattern = stage.templates[feature.pattern];
    const std::uint32_t slot = stage.features.find(feature.key);
    if (slot != HashIndex::kMissing)
      add(&stage.weights[slot * layout.width], anchor + pattern.first, pattern.slots());
  };

  WordFeatures word(stage.templates, model);
  ContextFeatures context(stage.templates, model);
  context.start(size);
  for (std::ptrdiff_t t = 0; t < size; ++t) {
    word.read(words[t]);
    for (const Feature& feature : word.extract()) add_feature(feature, t);
    for (std::size_t i = 0; i < word.carried().size(); ++i)
      context.values(i)[t] = word.carried()[i];
  }
  for (const Feature& feature : context.extract()) add_feature(feature, feature.position);
  const auto reach = static_cast<std::ptrdiff_t>(layout.reach);
  for (std::ptrdiff_t beyond = 1; beyond <= reach; ++beyond) {
    add(stage.rows.data(), -beyond - reach, layout.slots);
    add(stage.rows.data(), size - 1 + beyond - reach, layout.slots);
  }
  return chain.viterbi();
}

TEST(Pipeline, EveryTargetMatchesTheReferenceWhateverHasARowOrIsCached) {
  Recipe recipe = toy_recipe({"basic@-2..2", "stem", "char-ngrams", "word-ngrams", "shape+length"});
  const Model with_rows = train_model(recipe);
  recipe.stages[0].rows = 0;
  const Model without_rows = train_model(recipe);
  ASSERT_LT(without_rows.stages[0].rows.size(), with_rows.stages[0].rows.size());

  const auto vocabulary =
      split_blanks("زار سَمير ليلى حداد مدينة حلب رأس راس الخيمة شركة النخيل . في 12 قال");
  Random random(1);
  std::vector<Strings> sentences(150);
  std::vector<Path> expected;
  for (Strings& words : sentences) {
    for (std::size_t t = 1 + random.below(15); t > 0; --t) {
      words.push_back(concat(random.chance(0.3) ? concat("و", random.below(9999)) : "",
                             vocabulary[random.below(vocabulary.size())]));
    }
    expected.push_back(reference_labels(without_rows, words));
  }
  for (const simd::Kernels* kernels : simd::supported_kernels()) {
    for (const Model* model : {&with_rows, &without_rows}) {
      Pipeline pipeline(*model, *kernels);
      const Column column = model->find_column("entity").value();
      for (std::size_t s = 0; s < 2 * sentences.size(); ++s) {
        std::vector<Token> tokens;
        for (const std::string& word : sentences[s % sentences.size()])
          tokens.push_back(make_token(word));
        pipeline.start(tokens);
        pipeline.run(model->plan({"entity"}));
        ASSERT_THAT(pipeline.labels(column),
                    ::testing::ElementsAreArray(expected[s % sentences.size()]))
            << kernels->name;
      }
    }
  }
}

}  // namespace
}  // namespace arner::testing
