// The calls behind arner.Model. Each reads its arguments, works without the GIL, and then takes it
// back to build the result.
#pragma once

#include <map>

#include "session_pool.hpp"

namespace arner::python {

class Engine {
 public:
  Engine(const std::optional<nb::bytes>& path, const std::optional<nb::bytes>& contents, bool copy,
         const std::vector<NameList>& names)
      : contents_(contents),
        model_(open_model(path, contents, copy)),
        sessions_(model_.get(), create_gazetteer(names)) {
    call(arner_model_describe, model_.get(), &info_);
  }
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// The fields of arner.ModelInfo.
  nb::tuple info() {
    nb::list types;
    for (const char* type : std::span(info_.types, info_.type_count)) types.append(type);
    return nb::make_tuple(info_.name, info_.description, nb::tuple(types), info_.format_version,
                          info_.fingerprint, arner_session_simd(Loan(sessions_)->handle.get()));
  }

  [[nodiscard]] nb::bytes contents() const { return nb::bytes(info_.bytes, info_.byte_count); }

  nb::list tag(const nb::str& string, std::uint32_t flags) {
    Text text(string);
    Loan session(sessions_);
    arner_result result = ARNER_RESULT_INIT;
    without_gil([&] { call_on(text, arner_tag, session, flags, &result); });
    return session->records.entities({result.entities, result.entity_count}, text, flags);
  }

  /// The GIL is released once for the whole batch, since threads that hand it over after each text
  /// spend longer on that than on tagging.
  nb::list tag_batch(const Strings& strings, std::uint32_t flags) {
    std::vector<Text> texts(strings.begin(), strings.end());
    std::vector<arner_entity> entities;
    std::deque<std::string> keys;  // The session's last only until its next call
    std::vector<std::size_t> counts;
    Loan session(sessions_);
    try {
      const nb::gil_scoped_release unlocked;
      for (Text& text : texts) {
        arner_result result = ARNER_RESULT_INIT;
        call_on(text, arner_tag, session, flags, &result);
        for (arner_entity entity : std::span(result.entities, result.entity_count)) {
          if (entity.key != nullptr)
            entity.key = keys.emplace_back(entity.key, entity.key_length).data();
          entities.push_back(entity);
        }
        counts.push_back(result.entity_count);
      }
    } catch (const Failure& failure) {
      if (texts.size() == 1) throw;
      throw Failure(failure.status,
                    "text " + std::to_string(counts.size()) + " of the batch: " + failure.what(),
                    failure.offset);
    }

    nb::list batch;
    std::span<const arner_entity> rest = entities;
    for (std::size_t i = 0; i < texts.size(); ++i) {
      batch.append(session->records.entities(rest.first(counts[i]), texts[i], flags));
      rest = rest.subspan(counts[i]);
    }
    return batch;
  }

  nb::object annotate(const nb::str& string, std::uint32_t flags) {
    Text text(string);
    Loan session(sessions_);
    arner_result result = ARNER_RESULT_INIT;
    without_gil([&] { call_on(text, arner_tag, session, flags | ARNER_WITH_TOKENS, &result); });
    return session->records.tagging(result, text, flags);
  }

  nb::object tag_tokens(const Strings& tokens, const std::map<std::string, Strings>& columns,
                        std::uint32_t flags) {
    std::deque<StringArray> arrays;
    std::vector<arner_column> views;
    for (const auto& [name, values] : columns) {
      if (values.size() != tokens.size()) {
        throw Failure(ARNER_ERROR_ARGUMENT, "column '" + name + "' has " +
                                                std::to_string(values.size()) + " values for " +
                                                std::to_string(tokens.size()) + " tokens");
      }
      views.push_back({terminated(name, "a column's name"), arrays.emplace_back(values).data()});
    }
    const StringArray words(tokens);
    Text joined(nb::str(nb::str(" ").attr("join")(tokens)));
    Loan session(sessions_);
    arner_result result = ARNER_RESULT_INIT;
    without_gil([&] {
      call_locating(joined, arner_tag_tokens, session->handle.get(), words.data(), tokens.size(),
                    views.data(), views.size(), flags, &result);
    });
    return session->records.tagging(result, joined, flags);
  }

  nb::list analyze(const nb::str& string, std::uint32_t flags) {
    Text text(string);
    Loan session(sessions_);
    arner_analysis analysis = ARNER_ANALYSIS_INIT;
    without_gil([&] { call_on(text, arner_analyze, session, flags, &analysis); });
    return session->records.segments(analysis, text);
  }

  template <auto kFunction>
  nb::object transliterate(const nb::str& string) {
    Text text(string);
    Loan session(sessions_);
    arner_string result{};
    without_gil([&] { call_on(text, kFunction, session, &result); });
    return decode(result.data, result.length);
  }

  template <auto kFunction>
  nb::list terms(const nb::str& string, std::uint32_t flags) {
    Text text(string);
    Loan session(sessions_);
    arner_terms terms = ARNER_TERMS_INIT;
    without_gil([&] { call_on(text, kFunction, session, flags, &terms); });
    return session->records.terms(terms, text);
  }

  std::uint64_t terms_fingerprint() {
    return arner_terms_fingerprint(Loan(sessions_)->handle.get());
  }

 private:
  using Loan = SessionPool::Loan;

  static void without_gil(auto work) {
    const nb::gil_scoped_release unlocked;
    work();
  }

  /// Like `call`, but a failure's offset is in the text's code points.
  static void call_locating(Text& text, auto function, auto... arguments) {
    try {
      call(function, arguments...);
    } catch (Failure& failure) {
      failure.offset = text.index_of(failure.offset);
      throw;
    }
  }

  /// For the functions that start with a session and a text.
  static void call_on(Text& text, auto function, Loan& session, auto... arguments) {
    call_locating(text, function, session->handle.get(), text.utf8().data(), text.utf8().size(),
                  arguments...);
  }

  std::optional<nb::bytes> contents_;  // First, so that it outlives the model that reads it
  Handle<arner_model> model_;
  SessionPool sessions_;
  arner_model_info info_ = ARNER_MODEL_INFO_INIT;
};

}  // namespace arner::python
