// Each allocation of each call fails in turn: a status, no leak, and a session that carries on.
#include <filesystem>
#include <fstream>

#include "base/strings.hpp"
#include "support/allocations.hpp"
#include "support/small_models.hpp"
#include "support/tagger.hpp"
#include "support/transcript.hpp"
#include "text/word.hpp"

namespace arner::testing {
namespace {

constexpr std::string_view kText = "زار سمير ﻣﺼﺮ. وللموصل عاد Zed! Phone بسيارته";
constexpr std::uint32_t kEverything = ARNER_WITH_KEYS | ARNER_WITH_CONFIDENCE | ARNER_WITH_TOKENS;

/// Makes calls under a shortage, repeats the one that it strikes, and notes how each ended.
class Caller {
 public:
  explicit Caller(Shortage& shortage) : shortage_(shortage) {}

  /// `result` is the call's handle or count, which a failure must leave empty.
  template <class Result, class Function, class... Arguments>
  void operator()(const Result& result, Function function, Arguments... arguments) {
    arner_error error{};
    arner_status status = shortage_.during([&] { return function(arguments..., &error); });
    if (status == ARNER_ERROR_MEMORY) {
      EXPECT_STREQ(error.message, "out of memory");
      EXPECT_EQ(result, Result());
      status = function(arguments..., &error);
    }
    log.append(status == ARNER_OK ? "done" : error.message).push_back('\n');
    if constexpr (std::is_integral_v<Result>) log += std::to_string(result);
  }

  std::string log;

 private:
  Shortage& shortage_;
};

/// Expects the calls to end alike whichever allocation fails, and returns the count of those.
std::size_t expect_recovery(const std::function<void(Caller&)>& calls) {
  std::optional<std::string> expected;
  return fail_each_allocation([&](Shortage& shortage) {
    Caller caller(shortage);
    calls(caller);
    if (!expected) expected = caller.log;
    EXPECT_EQ(caller.log, *expected);
  });
}

std::ptrdiff_t open_descriptors() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

void use_session(Caller& attempt, const arner_model* model, const arner_gazetteer* gazetteer) {
  const arner_session_options options{.size = sizeof options, .gazetteer = gazetteer};
  arner_session* session = nullptr;
  attempt(session, arner_session_create, model, &options, &session);
  const auto with_text = [&](const std::size_t& count, auto function, auto... arguments) {
    attempt(count, function, session, kText.data(), kText.size(), arguments...);
  };
  arner_result result = ARNER_RESULT_INIT;
  with_text(result.entity_count, arner_tag, ARNER_WITH_KEYS, &result);
  with_text(result.token_count, arner_tag, kEverything, &result);
  const std::vector<arner_string> tokens(40, {.data = "بحلب", .length = 8});
  const arner_column column{.name = "2", .values = tokens.data()};
  attempt(result.token_count, arner_tag_tokens, session, tokens.data(), tokens.size(), &column, 1,
          0, &result);
  arner_analysis analysis = ARNER_ANALYSIS_INIT;
  with_text(analysis.segment_count, arner_analyze, 0, &analysis);
  arner_terms terms = ARNER_TERMS_INIT;
  with_text(terms.term_count, arner_document_terms, 0, &terms);
  with_text(terms.term_count, arner_query_terms, ARNER_AS_PREFIX, &terms);
  arner_string spelling{};
  with_text(spelling.length, arner_to_buckwalter, &spelling);
  with_text(spelling.length, arner_from_buckwalter, &spelling);
  attempt.log += transcript(session, kText);
  arner_session_destroy(session);
}

TEST(OutOfMemory, WhileOpeningAModel) {
  const std::string path = released_models().back();
  const std::string bytes = read_file(path);
  const std::string damaged = write_file("damaged.arner", bytes + "x");
  const auto descriptors = open_descriptors();
  const auto open = [](auto function, auto... arguments) {
    return expect_recovery([&](Caller& attempt) {
      arner_model* model = nullptr;
      attempt(model, function, arguments..., &model);
      arner_model_info info = ARNER_MODEL_INFO_INIT;
      attempt(info.fingerprint, arner_model_describe, model, &info);
      arner_model_close(model);
    });
  };
  EXPECT_GT(open(arner_model_open, path.c_str(), 0), 100);
  EXPECT_GT(open(arner_model_open, path.c_str(), ARNER_OPEN_COPY), 100);
  EXPECT_GT(open(arner_model_open_memory, bytes.data(), bytes.size(), ARNER_OPEN_COPY), 100);
  EXPECT_GT(open(arner_model_open, damaged.c_str(), 0), 5);
  EXPECT_GT(open(arner_model_open, "/no/such/model", 0), 2);
  EXPECT_EQ(open_descriptors(), descriptors);
  EXPECT_THAT(concat(std::ifstream("/proc/self/maps").rdbuf()), Not(HasSubstr(".arner")));

  arner_model* model = nullptr;
  EXPECT_EQ(Shortage(1, true).during([&] { return arner_model_open_default(&model, nullptr); }),
            ARNER_ERROR_MEMORY);
}

TEST(OutOfMemory, WhileMakingAndUsingAGazetteer) {
  const auto model = open_bytes(read_file(released_models().front()));
  const std::string path = write_file("legacy.csv", "\xE3\xD5\xD1," + repeat("\xE3", 2000));
  const arner_string name{.data = "Zed! Phone", .length = 10};
  const arner_name_list list{.size = sizeof list,
                             .type = "A_TYPE_WITH_A_LONG_NAME",
                             .path = path.c_str(),
                             .encoding = "windows-1256",
                             .names = &name,
                             .name_count = 1};
  EXPECT_GT(expect_recovery([&](Caller& attempt) {
              arner_gazetteer* gazetteer = nullptr;
              attempt(gazetteer, arner_gazetteer_create, &list, 1, &gazetteer);
              use_session(attempt, model.get(), gazetteer);
              arner_gazetteer_destroy(gazetteer);
            }),
            100);
}

// ICU loads its data on first use, so each trial needs a new process.
TEST(OutOfMemory, WhileIcuLoadsItsData) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto recovers = [](std::size_t successes) {
    constexpr std::string_view kLigature = "ﻣﺼﺮ";
    try {
      Shortage(successes, true).during([&] { return Word(kLigature, Folding::key); });
    } catch (const std::bad_alloc&) {
      std::cerr << "struck";
    }
    return Word(kLigature, Folding::key).text() == "مصر";
  };
  for (std::size_t successes = 0; successes < 16; ++successes) {
    EXPECT_EXIT(::_exit(recovers(successes) ? 0 : 1), ::testing::ExitedWithCode(0),
                successes == 0 ? "struck" : "");
  }
}

TEST(OutOfMemory, InEveryCallOfASessionWithEveryKindOfModel) {
  for (const std::string& bytes : small_models()) {
    const auto model = open_bytes(bytes);
    EXPECT_GT(expect_recovery([&](Caller& attempt) { use_session(attempt, model.get(), nullptr); }),
              20);
  }
}

}  // namespace
}  // namespace arner::testing
