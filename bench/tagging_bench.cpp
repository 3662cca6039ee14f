// Times the C API on the lines of $ARNER_TEXT, with the model $ARNER_MODEL or the default, and with
// the list of names $ARNER_GAZETTEER if that is set. bench/speed.py runs this beside the peer.
#include <arner/arner.h>
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using Model = std::shared_ptr<arner_model>;
using Session = std::shared_ptr<arner_session>;

constexpr std::array kTargets = {"", "avx512", "avx2", "sse2", "neon"};

template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
  arner_error error;
  if (function(arguments..., &error) != ARNER_OK) throw std::runtime_error(error.message);
}

Model open_model() {
  arner_model* model = nullptr;
  if (const char* path = std::getenv("ARNER_MODEL")) {
    call(arner_model_open, path, 0, &model);
  } else {
    call(arner_model_open_default, &model);
  }
  return {model, arner_model_close};
}

Session new_session(const Model& model) {
  static const arner_gazetteer* const kGazetteer = [] {
    arner_name_list list = ARNER_NAME_LIST_INIT;
    list.type = "LISTED";
    list.path = std::getenv("ARNER_GAZETTEER");
    arner_gazetteer* gazetteer = nullptr;
    if (list.path != nullptr) call(arner_gazetteer_create, &list, 1, &gazetteer);
    return gazetteer;
  }();
  arner_session_options options = ARNER_SESSION_OPTIONS_INIT;
  options.gazetteer = kGazetteer;
  arner_session* session = nullptr;
  call(arner_session_create, model.get(), &options, &session);
  return {session, arner_session_destroy};
}

arner_result tag(const Session& session, std::string_view text, std::uint32_t flags = 0) {
  arner_result result = ARNER_RESULT_INIT;
  call(arner_tag, session.get(), text.data(), text.size(), flags, &result);
  return result;
}

struct Input {
  Input() {
    const char* path = std::getenv("ARNER_TEXT");
    std::ifstream file(path != nullptr ? path : "../shared/data/text/bench.txt");
    if (!file) throw std::runtime_error("set ARNER_TEXT to a file of Arabic text");
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    const Session session = new_session(model);
    for (const std::string_view line : lines) {
      const arner_result result = tag(session, line, ARNER_WITH_TOKENS);
      const std::span tokens(result.tokens, result.token_count);
      words += static_cast<double>(tokens.size());
      bytes += std::ssize(line);
      for (std::size_t first = 0, t = 0; t < tokens.size(); ++t) {
        if (t + 1 < tokens.size() && tokens[t + 1].sentence == tokens[t].sentence) continue;
        sentences.push_back(line.substr(tokens[first].start, tokens[t].end - tokens[first].start));
        first = t + 1;
      }
    }
  }

  Model model = open_model();
  std::vector<std::string> lines;
  std::vector<std::string_view> sentences;
  double words = 0;
  std::int64_t bytes = 0;
};

const Input& input() {
  static const Input kInput;
  return kInput;
}

/// Forces the SIMD target of the benchmark's argument, or skips it if this CPU has none such.
bool force_target(benchmark::State& state) {
  input();
  ::setenv("ARNER_SIMD", kTargets.at(state.range(0)), 1);
  try {
    state.SetLabel(arner_session_simd(new_session(input().model).get()));
    return true;
  } catch (const std::runtime_error&) {
    state.SkipWithError("this CPU lacks the target");
    ::unsetenv("ARNER_SIMD");
    return false;
  }
}

/// Each pass starts from a new session, so that no cache has seen the text.
template <class Work>
void time_passes(benchmark::State& state, Work work) {
  const Input& text = input();
  while (state.KeepRunning()) {
    const Session session = new_session(text.model);
    for (const std::string& line : text.lines) work(session, line);
  }
  state.counters["words"] = {text.words, benchmark::Counter::kIsIterationInvariantRate};
  state.SetBytesProcessed(text.bytes * state.iterations());
}

void throughput_with(benchmark::State& state, std::uint32_t flags) {
  time_passes(
      state, [flags](const Session& session, std::string_view line) { tag(session, line, flags); });
}

void throughput(benchmark::State& state) {
  if (force_target(state)) throughput_with(state, 0);
  ::unsetenv("ARNER_SIMD");
}

void analysis(benchmark::State& state) {
  time_passes(state, [](const Session& session, std::string_view line) {
    arner_analysis result = ARNER_ANALYSIS_INIT;
    call(arner_analyze, session.get(), line.data(), line.size(), 0, &result);
  });
}

void terms(benchmark::State& state) {
  time_passes(state, [](const Session& session, std::string_view line) {
    arner_terms result = ARNER_TERMS_INIT;
    call(arner_document_terms, session.get(), line.data(), line.size(), 0, &result);
  });
}

void latency(benchmark::State& state) {
  if (!force_target(state)) return;
  std::vector<double> times;
  while (state.KeepRunning()) {
    const Session session = new_session(input().model);
    for (const std::string_view sentence : input().sentences) {
      const auto start = std::chrono::steady_clock::now();
      tag(session, sentence);
      times.push_back(
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
  }
  std::ranges::sort(times);
  state.counters["p50"] = times[times.size() / 2];
  state.counters["p99"] = times[times.size() * 99 / 100];
  ::unsetenv("ARNER_SIMD");
}

void open_to_first_result(benchmark::State& state) {
  if (!force_target(state)) return;
  while (state.KeepRunning()) tag(new_session(open_model()), input().sentences.at(0));
  ::unsetenv("ARNER_SIMD");
}

void session_memory(benchmark::State& state) {
  if (!force_target(state)) return;
  const auto allocated = [] {
    return static_cast<double>(::mallinfo2().uordblks + ::mallinfo2().hblkhd);
  };
  while (state.KeepRunning()) {
    const double before = allocated();
    const Session session = new_session(input().model);
    for (const std::string& line : input().lines) tag(session, line, ARNER_WITH_KEYS);
    state.counters["bytes"] = allocated() - before;
  }
  ::unsetenv("ARNER_SIMD");
}

// Target 0 is the library's own choice.
BENCHMARK(throughput)->DenseRange(0, kTargets.size() - 1)->UseRealTime();
BENCHMARK_CAPTURE(throughput_with, keys, ARNER_WITH_KEYS)->UseRealTime();
BENCHMARK_CAPTURE(throughput_with, confidence, ARNER_WITH_CONFIDENCE)->UseRealTime();
BENCHMARK_CAPTURE(throughput_with, threads, 0)->Threads(1)->Threads(2)->UseRealTime();
BENCHMARK(analysis)->UseRealTime();
BENCHMARK(terms)->UseRealTime();
BENCHMARK(latency)->DenseRange(0, kTargets.size() - 1);
BENCHMARK(open_to_first_result)->DenseRange(0, kTargets.size() - 1)->UseRealTime();
BENCHMARK(session_memory)->DenseRange(0, kTargets.size() - 1)->Iterations(1);

}  // namespace
