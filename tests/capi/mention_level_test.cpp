#include <cstring>

#include "support/tagger.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

TEST(MentionLevel, StandsBesideTheType) {
  Recipe recipe = toy_recipe();
  recipe.stages[0].train = {
      {.path = write_file("levels.conll",
                          repeat("قال\tO\nسمير\tB-PER-NAM\nإن\tO\nالوزير\tB-PER-NOM\n\n", 9))}};
  Tagger tagger(train_model(recipe));
  const std::string_view text = "قال سمير إن الوزير";
  Strings found;
  for (const arner_entity& entity : tagger.tag(text))
    found.push_back(std::string(entity.type) + " " + entity.level);
  EXPECT_THAT(found, ElementsAre("PER NAM", "PER NOM"));

  arner_terms terms = ARNER_TERMS_INIT;
  call(arner_document_terms, tagger.session(), text.data(), text.size(), 0, &terms);
  EXPECT_EQ(std::ranges::count(std::span(terms.terms, terms.term_count), ARNER_TERM_TYPE,
                               &arner_term::kind),
            1);
  Tagger plain;
  EXPECT_STREQ(plain.tag("زار تونس")[0].level, "");
}

TEST(MentionLevel, IsLeftOutForACallerWhoseHeaderLacksIt) {
  constexpr std::size_t kStride = offsetof(arner_entity, level);
  const std::string_view text = "زار تونس ثم دمشق ثم بغداد";
  Tagger tagger;
  arner_result result = ARNER_RESULT_INIT;
  result.entity_size = kStride;
  result.token_size = offsetof(arner_token, confidence);
  for (int reuse = 0; reuse < 2; ++reuse) {
    call(arner_tag, tagger.session(), text.data(), text.size(), ARNER_WITH_TOKENS, &result);
    arner_token last{};
    std::memcpy(&last, reinterpret_cast<const char*>(result.tokens) + (5 * result.token_size),
                result.token_size);
    EXPECT_EQ(last.end, text.size());
    Strings names;
    for (std::size_t i = 0; i < result.entity_count; ++i) {
      arner_entity entity{};
      std::memcpy(&entity, reinterpret_cast<const char*>(result.entities) + (i * kStride), kStride);
      names.emplace_back(text.substr(entity.start, entity.end - entity.start));
    }
    EXPECT_THAT(names, ElementsAre("تونس", "دمشق", "بغداد"));
  }
}

}  // namespace
}  // namespace arner::testing
