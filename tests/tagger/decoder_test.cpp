#include "tagger/decoder.hpp"

#include <cmath>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "simd/dispatch.hpp"
#include "support/fixtures.hpp"
#include "support/reference.hpp"

namespace arner::testing {
namespace {

/// Small scores make ties, and those at the limits would show any saturation.
enum class Scores : std::uint8_t { tiny, ordinary, extreme };

Score random_score(Random& random, Scores kind, int limit) {
  if (kind == Scores::extreme)
    return static_cast<Score>((static_cast<int>(random.below(3)) - 1) * limit);
  const int range = kind == Scores::tiny ? 2 : 300;
  return static_cast<Score>(static_cast<int>(random.below((2 * range) + 1)) - range);
}

ReferenceChain random_chain(Random& random, Decoding decoding, std::size_t types,
                            std::size_t tokens, Scores kind, bool spans = true) {
  Strings names;
  for (std::size_t i = 0; i < types; ++i) names.push_back(concat("T", i));
  names = span_labels(names);
  if (!spans) std::ranges::for_each(names, [](std::string& name) { name.insert(0, "x"); });
  std::vector<Score> transitions(names.size() * names.size());
  for (Score& score : transitions) score = random_score(random, kind, simd::kTransitionLimit);
  ReferenceChain chain{
      .classifier = {.labels = names, .decoding = decoding, .transitions = Array(transitions)}};
  chain.scores.assign(tokens, std::vector<long>(names.size()));
  for (auto& row : chain.scores) {
    for (long& score : std::span(row).subspan(1))
      score = random_score(random, kind, simd::kEmissionLimit);
  }
  return chain;
}

/// The chains as one stage's classifiers, decoded.
struct Decoded {
  Decoded(const std::vector<ReferenceChain>& chains, const simd::Kernels& kernels,
          const char* merged = "")
      : stage(make_stage(chains, merged)), scores(Layout(stage).width), decoder(stage, kernels) {
    scores.resize(chains[0].scores.size());
    for (std::size_t k = 0; k < chains.size(); ++k) {
      for (std::size_t t = 0; t < scores.tokens(); ++t) {
        for (std::size_t i = 1; i < chains[k].scores[t].size(); ++i) {
          scores.at(t)[((i - 1) * chains.size()) + k] = static_cast<Score>(chains[k].scores[t][i]);
        }
      }
    }
    decoder.decode(scores);
    decoder.merge();
  }

  static Stage make_stage(const std::vector<ReferenceChain>& chains, const char* merged) {
    Stage made{.merged_column = merged, .scale = 100};
    for (const ReferenceChain& chain : chains) made.classifiers.push_back(chain.classifier);
    return made;
  }
  [[nodiscard]] Path path(std::size_t output = 0) const {
    return {decoder.labels(output).begin(), decoder.labels(output).end()};
  }

  Stage stage;
  ScoreBuffer scores;
  Decoder decoder;
};

Path expected_path(const ReferenceChain& chain) {
  return chain.classifier.decoding == Decoding::crf ? chain.viterbi() : chain.greedy();
}

/// A path's probability under a model that normalises at each token.
double local_probability(const ReferenceChain& chain, const Path& path) {
  double probability = 1;
  for (std::size_t t = 0; t < path.size(); ++t) {
    const auto odds = [&](std::size_t to) {
      const std::optional<long> score = chain.step(t == 0 ? 0 : path[t - 1], to, t);
      return score ? std::exp(static_cast<double>(*score) / 100) : 0;
    };
    double sum = 0;
    for (std::size_t to = 0; to < chain.labels(); ++to) sum += odds(to);
    probability *= odds(path[t]) / sum;
  }
  return probability;
}

TEST(Decoder, EveryTargetMatchesTheReference) {
  Random random(1);
  for (std::size_t trial = 0; trial < 400; ++trial) {
    const std::size_t types = trial % 40 == 0 ? 55 : 1 + random.below(17);
    const ReferenceChain chain =
        random_chain(random, trial % 4 == 3 ? Decoding::margin : Decoding::crf, types,
                     1 + random.below(12), static_cast<Scores>(trial % 3), trial % 5 != 1);
    const Path expected = expected_path(chain);
    ASSERT_TRUE(chain.total(expected));
    for (const simd::Kernels* kernels : simd::supported_kernels()) {
      ASSERT_EQ(Decoded({chain}, *kernels).path(), expected) << kernels->name << " trial " << trial;
    }
  }
}

// Real text is mostly far from any name, which is where the search takes its short cut.
TEST(Decoder, LongQuietStretchesMatchTheReference) {
  Random random(7);
  for (std::size_t trial = 0; trial < 300; ++trial) {
    const auto kind = static_cast<Scores>(trial % 3);
    ReferenceChain chain =
        random_chain(random, Decoding::crf, 1 + random.below(trial % 2 == 0 ? 4 : 16), 30, kind);
    const long drop = kind == Scores::tiny ? 5 : 700;
    for (auto& row : chain.scores) {
      for (long& score : std::span(row).subspan(1)) {
        if (random.chance(0.05)) continue;
        score = kind == Scores::extreme ? -simd::kEmissionLimit : score - drop;
      }
    }
    for (const simd::Kernels* kernels : simd::supported_kernels()) {
      ASSERT_EQ(Decoded({chain}, *kernels).path(), chain.viterbi())
          << kernels->name << " trial " << trial;
    }
  }
}

TEST(Decoder, ClassifiersSideBySideMatchTheReference) {
  Random random(2);
  for (std::size_t trial = 0; trial < 150; ++trial) {
    std::vector<ReferenceChain> chains;
    const std::size_t tokens = 1 + random.below(20);
    for (std::size_t k = 2 + random.below(10); k > 0; --k) {
      chains.push_back(random_chain(random, random.chance(0.5) ? Decoding::crf : Decoding::margin,
                                    1 + random.below(3), tokens, static_cast<Scores>(trial % 3)));
    }
    for (const simd::Kernels* kernels : simd::supported_kernels()) {
      const Decoded decoded(chains, *kernels);
      for (std::size_t k = 0; k < chains.size(); ++k)
        ASSERT_EQ(decoded.path(k), expected_path(chains[k])) << kernels->name << " trial " << trial;
    }
  }
}

TEST(Decoder, ViterbiMatchesEnumeration) {
  Random random(3);
  for (std::size_t trial = 0; trial < 90; ++trial) {
    const ReferenceChain chain =
        random_chain(random, Decoding::crf, 2, 1 + random.below(5), static_cast<Scores>(trial % 3));
    long best = INT64_MIN;
    chain.for_each_path([&](const Path&, long total) { best = std::max(best, total); });
    ASSERT_EQ(chain.total(Decoded({chain}, simd::select_kernels()).path()), best);
  }
}

TEST(Decoder, MemmFindsTheMostProbablePath) {
  Random random(4);
  for (std::size_t trial = 0; trial < 30; ++trial) {
    const ReferenceChain chain =
        random_chain(random, Decoding::memm, 2, 1 + random.below(6), Scores::ordinary);
    double best = 0;
    chain.for_each_path(
        [&](const Path& path, long) { best = std::max(best, local_probability(chain, path)); });
    ASSERT_NEAR(local_probability(chain, Decoded({chain}, simd::select_kernels()).path()), best,
                best * 0.02);
  }
}

TEST(Decoder, ConfidenceIsTheProbabilityOfExactlyTheSpan) {
  Random random(5);
  for (const Decoding decoding : {Decoding::crf, Decoding::memm, Decoding::maxent}) {
    const ReferenceChain chain = random_chain(random, decoding, 2, 6, Scores::ordinary);
    std::map<Span, double> masses;
    std::vector<double> outside(6);
    double total = 0;
    chain.for_each_path([&](const Path& path, long score) {
      const double mass = decoding == Decoding::crf ? std::exp(static_cast<double>(score) / 100)
                                                    : local_probability(chain, path);
      total += mass;
      for_each_span(path, [&](const Span& span) { masses[span] += mass; });
      for (std::size_t t = 0; t < path.size(); ++t) outside[t] += path[t] == 0 ? mass : 0;
    });
    ASSERT_EQ(masses.size(), 42);
    Decoded decoded({chain}, simd::select_kernels());
    for (std::size_t t = 0; t < outside.size(); ++t) {
      EXPECT_NEAR(decoded.decoder.probability_outside(0, t), outside[t] / total, 0.01);
    }
    for (const auto& [span, mass] : masses) {
      EXPECT_NEAR(decoded.decoder.probability(0, span), mass / total,
                  decoding == Decoding::crf ? 1e-5 : 5e-3);
    }
  }
}

ReferenceChain certain_of(const Strings& types, const Path& path) {
  const Strings labels = span_labels(types);
  ReferenceChain chain{
      .classifier = {.labels = labels,
                     .transitions = Array(std::vector<Score>(labels.size() * labels.size()))}};
  for (const Label label : path) {
    chain.scores.emplace_back(labels.size(), -900)[label] = 900;
  }
  return chain;
}

TEST(Decoder, TheEarlierClassifierWinsAConflictAndSpansStayWhole) {
  const Decoded decoded(
      {certain_of({"ORG", "NE"}, {1, 2, 0, 3, 4, 0}), certain_of({"LOC"}, {0, 1, 2, 1, 2, 0})},
      simd::select_kernels(), "entity");
  EXPECT_THAT(decoded.path(2), ElementsAre(1, 2, 0, 3, 4, 0));
}

TEST(Decoder, ProperNounsFillTheGapsBetweenBoundaries) {
  Decoded decoded({certain_of({"NE"}, {0, 1, 2, 0, 0, 0})}, simd::select_kernels());
  decoded.decoder.add_proper_nouns(Path{0, 7, 0, 0, 7, 7}, 7);
  EXPECT_THAT(decoded.path(), ElementsAre(0, 1, 2, 0, 1, 2));
}

TEST(Decoder, PairwiseVotingLeavesForbiddenLabelsOut) {
  // The pairs are (O, B), (O, I) and (B, I). I wins both of its own, but cannot come first.
  ReferenceChain chain{.classifier = {.labels = {"O", "B-X", "I-X"},
                                      .decoding = Decoding::vote,
                                      .transitions = Array(std::vector<Score>(9))},
                       .scores = {{0, 5, 5, 5}, {0, 5, 5, 5}, {0, -5, -5, 5}, {0, -5, 5, 5}}};
  EXPECT_THAT(Decoded({chain}, simd::select_kernels()).path(), ElementsAre(1, 2, 0, 0));
}

}  // namespace
}  // namespace arner::testing
