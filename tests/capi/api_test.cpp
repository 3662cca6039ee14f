#include <malloc.h>
#include <pthread.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "support/allocations.hpp"
#include "support/tagger.hpp"
#include "support/transcript.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

constexpr std::string_view kText =
    "زار نجيب محفوظ باريس، وبالقاهرة أقام. ثم سافر Mr. Zed إلى ﻣﺼﺮ وزُقْزُقِيسْتَان";
constexpr std::uint32_t kEverything = ARNER_WITH_KEYS | ARNER_WITH_CONFIDENCE | ARNER_WITH_TOKENS;
constexpr const char* kSmallModel = ARNER_SOURCE_DIR "/tests/fixtures/format-1.arner";

std::size_t heap_in_use() { return ::mallinfo2().uordblks + ::mallinfo2().hblkhd; }

template <class Function, class... Arguments>
void expect_refusal(arner_status status, const char* message, Function function,
                    Arguments... arguments) {
  arner_error error{};
  EXPECT_EQ(function(arguments..., &error), status) << message;
  EXPECT_EQ(error.status, status);
  EXPECT_THAT(error.message, HasSubstr(message));
  EXPECT_EQ(function(arguments..., nullptr), status);
}

TEST(Api, DescribesTheDefaultModel) {
  const auto model = default_model();
  arner_model_info info = ARNER_MODEL_INFO_INIT;
  call(arner_model_describe, model.get(), &info);
  EXPECT_THAT(Strings(info.types, info.types + info.type_count),
              ElementsAre("PER", "LOC", "ORG", "MISC"));
  EXPECT_LE(info.byte_count, 32'000'000);
}

TEST(Api, OpensAModelMappedCopiedAndFromAnyAddress) {
  const std::string shifted = " " + read_file(kSmallModel);
  std::array<arner_model*, 3> models{};
  call(arner_model_open, kSmallModel, 0, models.data());
  call(arner_model_open, kSmallModel, ARNER_OPEN_COPY, &models[1]);
  call(arner_model_open_memory, &shifted[1], shifted.size() - 1, 0, &models[2]);
  for (arner_model* model : models) {
    Tagger tagger(model);
    arner_model_close(model);
    EXPECT_THAT(tagger.names("زار سمير حلب"), ElementsAre("PER سمير", "LOC حلب"));
  }
}

/// The kilobytes of a field of /proc/self/smaps, over the mappings of a file.
std::size_t kilobytes(std::string_view file, std::string_view field) {
  std::ifstream maps("/proc/self/smaps");
  std::size_t sum = 0;
  bool inside = false;
  for (std::string line; std::getline(maps, line);) {
    if (line.find('-') < line.find(' ')) inside = line.ends_with(file);
    if (inside && line.starts_with(field)) sum += std::stoul(line.substr(line.find(':') + 1));
  }
  return sum;
}

TEST(Api, TwoProcessesShareAModelsPages) {
  const std::string path = write_file("shared.arner", read_file(kSmallModel));
  arner_model* model = nullptr;
  const pid_t other = ::fork();
  if (other == 0) {
    if (arner_model_open(path.c_str(), 0, &model, nullptr) == ARNER_OK) ::raise(SIGSTOP);
    ::_exit(1);
  }
  ASSERT_EQ(::waitpid(other, nullptr, WUNTRACED), other);
  call(arner_model_open, path.c_str(), 0, &model);
  EXPECT_GT(kilobytes(path, "Shared_"), 0);
  EXPECT_EQ(kilobytes(path, "Private_"), 0);
  arner_model_close(model);
  ::kill(other, SIGKILL);
  ::waitpid(other, nullptr, 0);
}

TEST(Api, RefusesBadArguments) {
  Tagger tagger;
  arner_model* model = nullptr;
  arner_session* session = nullptr;
  arner_gazetteer* gazetteer = nullptr;
  arner_result result = ARNER_RESULT_INIT;
  arner_result blank{};
  const arner_name_list untyped = ARNER_NAME_LIST_INIT;
  const arner_string null_token{.data = nullptr, .length = 3};
  expect_refusal(ARNER_ERROR_ARGUMENT, "path is null", arner_model_open, nullptr, 0, &model);
  expect_refusal(ARNER_ERROR_ARGUMENT, "model is null", arner_model_open_default, nullptr);
  expect_refusal(ARNER_ERROR_ARGUMENT, "bytes is null", arner_model_open_memory, nullptr, 5, 0,
                 &model);
  expect_refusal(ARNER_ERROR_IO, "/no/such?.arner: No such file", arner_model_open,
                 "/no/such\xFF.arner", 0, &model);
  expect_refusal(ARNER_ERROR_IO, "not a regular file", arner_model_open, "/", 0, &model);
  expect_refusal(ARNER_ERROR_MODEL, "does not start as an arner model", arner_model_open,
                 ARNER_SOURCE_DIR "/LICENSE", 0, &model);
  expect_refusal(ARNER_ERROR_MODEL, "limit of 2 GiB", arner_model_open_memory, "a", SIZE_MAX / 4,
                 ARNER_OPEN_COPY, &model);
  expect_refusal(ARNER_ERROR_ARGUMENT, "model is null", arner_session_create, nullptr, nullptr,
                 &session);
  expect_refusal(ARNER_ERROR_ARGUMENT, "type is null", arner_gazetteer_create, &untyped, 1,
                 &gazetteer);
  expect_refusal(ARNER_ERROR_ARGUMENT, "session is null", arner_tag, nullptr, "a", 1, 0, &result);
  expect_refusal(ARNER_ERROR_ARGUMENT, "text is null", arner_tag, tagger.session(), nullptr, 1, 0,
                 &result);
  expect_refusal(ARNER_ERROR_ARGUMENT, "result is null", arner_tag, tagger.session(), "a", 1, 0,
                 nullptr);
  expect_refusal(ARNER_ERROR_ARGUMENT, "INIT", arner_tag, tagger.session(), "a", 1, 0, &blank);
  expect_refusal(ARNER_ERROR_ARGUMENT, "unknown flags", arner_tag, tagger.session(), "a", 1, 64,
                 &result);
  expect_refusal(ARNER_ERROR_LIMIT, "256 MiB", arner_tag, tagger.session(), "a", SIZE_MAX / 4, 0,
                 &result);
  expect_refusal(ARNER_ERROR_ARGUMENT, "is null", arner_tag_tokens, tagger.session(), &null_token,
                 1, nullptr, 0, 0, &result);
  expect_refusal(ARNER_ERROR_ARGUMENT, "analysis is null", arner_analyze, tagger.session(), "a", 1,
                 0, nullptr);
  EXPECT_EQ(arner_tag(tagger.session(), nullptr, 0, 0, &result, nullptr), ARNER_OK);
}

TEST(Api, GivesTheOffsetOfBadUtf8OrSkipsIt) {
  Tagger tagger;
  const std::string_view text = "في مصر. ثم\xC3 في تونس";
  arner_result result = ARNER_RESULT_INIT;
  arner_error error;
  EXPECT_EQ(arner_tag(tagger.session(), text.data(), text.size(), 0, &result, &error),
            ARNER_ERROR_ENCODING);
  EXPECT_EQ(error.offset, 17);
  EXPECT_EQ(result.entity_count, 0);
  EXPECT_EQ(tagger.tag(text, ARNER_SKIP_INVALID_UTF8).size(), 2);
  EXPECT_THAT(failure_of([&] { tagger.labels({"ab", "c\xFF"}); }), HasSubstr("at byte 4"));
}

TEST(Api, AnSvmGivesNoConfidence) {
  Tagger tagger(train_model(toy_recipe({"basic"}, {.algorithm = Algorithm::svm})));
  EXPECT_THAT(failure_of([&] { tagger.tag("سمير", ARNER_WITH_CONFIDENCE); }),
              HasSubstr("not probabilities"));
}

TEST(Api, AWarmSessionAllocatesNothing) {
  const arner_string name{.data = "Zed", .length = 3};
  const arner_name_list list{
      .size = sizeof list, .type = "PRODUCT", .names = &name, .name_count = 1};
  Tagger tagger({&list, 1});
  const auto work = [&](std::string_view text) {
    return tagger.tag(text, kEverything).size() + tagger.analyze(text).size();
  };
  work(kText);
  const std::size_t before = Allocations::count;
  const std::size_t results = work("وصل غرنوقي إلى ﺗﻮﻧﺲ وبحلب أقام");
  EXPECT_EQ(Allocations::count, before);
  EXPECT_GT(results, 0);
}

TEST(Api, OpeningAndClosingLeaksNothing) {
  const std::string damaged = write_file("damaged.arner", read_file(kSmallModel) + "x");
  const auto churn = [&](int times) {
    for (int i = 0; i < times; ++i) {
      arner_model* model = nullptr;
      ASSERT_EQ(arner_model_open(i % 2 == 0 ? kSmallModel : damaged.c_str(), 0, &model, nullptr),
                i % 2 == 0 ? ARNER_OK : ARNER_ERROR_MODEL);
      arner_model_close(model);
    }
  };
  const auto descriptors = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
  };
  churn(100);
  const auto open_before = descriptors();
  const std::size_t heap_before = heap_in_use();
  churn(10000);
  EXPECT_LT(heap_in_use(), heap_before + 20000);
  EXPECT_EQ(descriptors(), open_before);
  EXPECT_THAT(concat(std::ifstream("/proc/self/maps").rdbuf()), Not(HasSubstr(".arner")));
}

TEST(Api, SixteenThreadsGetTheSerialResult) {
  const auto model = default_model();
  const std::string text = repeat(concat(kText, "\n"), 40);
  Strings results(16);
  parallel_for(results.size(), 16, [&](std::size_t i) {
    results[i] = transcript(Tagger(model.get()).session(), text);
  });
  EXPECT_TRUE(results == Strings(16, transcript(Tagger(model.get()).session(), text)));
}

TEST(Api, HugeInputsFitASmallStack) {
  const auto work = [](void*) -> void* {
    Tagger tagger;
    for (const std::string& filler :
         {repeat("كان الجو جميلا. ", 360'000), repeat("ثم ", 1'000'000), repeat("ب", 500'000),
          "ب" + repeat("\u0651\u064E", 250'000)}) {
      EXPECT_EQ(tagger.names(filler + " وصل الوفد إلى دمشق").back(), "LOC دمشق");
    }
    transcript(tagger.session(), repeat("ثم ", 5000) + repeat("ب", 500'000));
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_t thread{};
  ::pthread_attr_init(&attributes);
  ::pthread_attr_setstacksize(&attributes, std::size_t{128} << 10U);
  ASSERT_EQ(::pthread_create(&thread, &attributes, work, nullptr), 0);
  ::pthread_join(thread, nullptr);
}

TEST(Api, AnEndlessSentenceLosesNoNameAtItsCuts) {
  Tagger tagger;
  for (const char* phrase :
       {"ثم قال نجيب محفوظ ", "ثم قال لنا نجيب محفوظ ", "ثم قال لنا أمس الكاتب نجيب محفوظ "}) {
    EXPECT_EQ(tagger.names(repeat(phrase, 3000)), Strings(3000, "PER نجيب محفوظ"));
  }
}

TEST(Api, MemoryStaysFlatOverEverLongerWords) {
  Tagger tagger(open_bytes(read_file(kSmallModel)).get());
  const std::ptrdiff_t before = Allocations::live;
  for (std::size_t letters = 10'000; letters < 11'000; ++letters)
    tagger.analyze(std::string(letters, 'a'));
  EXPECT_LT(Allocations::live, before + 500);
}

TEST(Api, MemoryStaysFlatOverTenMillionDistinctWords) {
  Tagger tagger(train_model(toy_recipe()));
  const std::size_t before = heap_in_use();
  std::string text;
  for (int word = 0; word < 10'000'000; ++word) {
    text.append(std::to_string(word)).push_back(' ');
    if (word % 1000 == 999) tagger.tag(std::exchange(text, {}));
  }
  EXPECT_LT(heap_in_use(), before + 4'000'000);
}

}  // namespace
}  // namespace arner::testing
