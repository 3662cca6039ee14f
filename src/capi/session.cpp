#include "tagger/session.hpp"

#include "capi/boundary.hpp"
#include "capi/handles.hpp"
#include "simd/dispatch.hpp"
#include "text/buckwalter.hpp"

using namespace arner;

struct arner_session {
  arner_session(const arner_model& model, std::shared_ptr<const Gazetteer> names)
      : file(model.file),
        model_fingerprint(model.fingerprint),
        gazetteer(std::move(names)),
        tagger(file->model, gazetteer.get(), kernels) {}

  std::shared_ptr<const ModelFile> file;
  std::uint64_t model_fingerprint;
  std::shared_ptr<const Gazetteer> gazetteer;
  const simd::Kernels& kernels = simd::select_kernels();
  Session tagger;
  std::vector<std::string_view> strings;  ///< The caller's tokens, and then each column's values
  std::vector<SuppliedColumn> columns;
  std::string transliteration;
};

namespace {

constexpr std::uint32_t kTaggingFlags =
    ARNER_WITH_KEYS | ARNER_WITH_CONFIDENCE | ARNER_WITH_TOKENS | ARNER_SKIP_INVALID_UTF8;

template <class Tag>
arner_status tag_into(arner_session* session, uint32_t flags, arner_result* result,
                      arner_error* error, Tag tag) {
  return guarded(error, [&] {
    const std::size_t entity_size = sized(result, "result").entity_size;
    check_size<arner_entity>(entity_size, "result's entity", offsetof(arner_entity, level));
    const std::size_t token_size = result->token_size;
    check_size<arner_token>(token_size, "result's token", offsetof(arner_token, confidence));
    *result = ARNER_RESULT_INIT;
    result->entity_size = entity_size;
    result->token_size = token_size;
    check_flags(flags, kTaggingFlags);
    Session& tagger = required(session, "session").tagger;
    tag(tagger);
    result->entities = packed(tagger.entities(), entity_size);
    result->entity_count = tagger.entities().size();
    result->tokens = packed(tagger.tokens(), token_size);
    result->token_count = tagger.tokens().size();
  });
}

template <class Find>
arner_status terms_into(arner_terms* terms, arner_error* error, Find find) {
  return guarded(error, [&] {
    check_size<arner_term>(sized(terms, "terms").term_size, "terms' term");
    *terms = ARNER_TERMS_INIT;
    const std::span<const arner_term> found = find();
    terms->terms = found.data();
    terms->term_count = found.size();
  });
}

arner_status transliterate(void (*append)(std::string&, std::string_view), arner_session* session,
                           const char* text, size_t length, arner_string* result,
                           arner_error* error) {
  return guarded(error, [&] {
    required(result, "result") = {.data = "", .length = 0};
    std::string& last = required(session, "session").transliteration;
    std::string next;  // The text may be the last result.
    append(next, view(text, length, "text"));
    last = std::move(next);
    *result = {.data = last.c_str(), .length = last.size()};
  });
}

}  // namespace

arner_status arner_session_create(const arner_model* model, const arner_session_options* options,
                                  arner_session** session, arner_error* error) {
  return guarded(error, [&] {
    required(session, "session") = nullptr;
    const arner_gazetteer* gazetteer =
        options != nullptr ? sized(options, "options").gazetteer : nullptr;
    *session = new arner_session(required(model, "model"),
                                 gazetteer != nullptr ? gazetteer->names : nullptr);
  });
}

void arner_session_destroy(arner_session* session) { delete session; }

const char* arner_session_simd(const arner_session* session) {
  return session != nullptr ? session->kernels.name : "";
}

arner_status arner_tag(arner_session* session, const char* text, size_t length, uint32_t flags,
                       arner_result* result, arner_error* error) {
  return tag_into(session, flags, result, error,
                  [&](Session& tagger) { tagger.tag(view(text, length, "text"), flags); });
}

arner_status arner_tag_tokens(arner_session* session, const arner_string* tokens, size_t count,
                              const arner_column* columns, size_t column_count, uint32_t flags,
                              arner_result* result, arner_error* error) {
  return tag_into(session, flags, result, error, [&](Session& tagger) {
    auto& strings = session->strings;
    strings.clear();
    const auto add = [&](const arner_string* values, const char* name) {
      for (const arner_string& value : items(values, count, name)) {
        strings.push_back(view(value.data, value.length, "a token or value"));
      }
    };
    add(tokens, "tokens");
    for (const arner_column& column : items(columns, column_count, "columns"))
      add(column.values, "a column's values");

    session->columns.clear();
    for (std::size_t i = 0; i < column_count; ++i) {
      session->columns.push_back({.name = &required(columns[i].name, "a column's name"),
                                  .values = std::span(strings).subspan((i + 1) * count, count)});
    }
    tagger.tag_tokens(std::span(strings).first(count), session->columns, flags);
  });
}

arner_status arner_analyze(arner_session* session, const char* text, size_t length, uint32_t flags,
                           arner_analysis* analysis, arner_error* error) {
  return guarded(error, [&] {
    check_size<arner_segment>(sized(analysis, "analysis").segment_size, "analysis's segment");
    *analysis = ARNER_ANALYSIS_INIT;
    check_flags(flags, ARNER_SKIP_INVALID_UTF8);
    const std::span segments =
        required(session, "session").tagger.analyze(view(text, length, "text"), flags);
    analysis->segments = segments.data();
    analysis->segment_count = segments.size();
  });
}

arner_status arner_to_buckwalter(arner_session* session, const char* text, size_t length,
                                 arner_string* result, arner_error* error) {
  return transliterate(append_buckwalter, session, text, length, result, error);
}

arner_status arner_from_buckwalter(arner_session* session, const char* text, size_t length,
                                   arner_string* result, arner_error* error) {
  return transliterate(append_arabic, session, text, length, result, error);
}

arner_status arner_document_terms(arner_session* session, const char* text, size_t length,
                                  uint32_t flags, arner_terms* terms, arner_error* error) {
  return terms_into(terms, error, [&] {
    check_flags(flags, ARNER_SKIP_INVALID_UTF8);
    return required(session, "session").tagger.document_terms(view(text, length, "text"), flags);
  });
}

arner_status arner_query_terms(arner_session* session, const char* text, size_t length,
                               uint32_t flags, arner_terms* terms, arner_error* error) {
  return terms_into(terms, error, [&] {
    check_flags(flags, std::uint32_t{ARNER_SKIP_INVALID_UTF8} | ARNER_AS_PREFIX);
    return required(session, "session").tagger.query_terms(view(text, length, "text"), flags);
  });
}

uint64_t arner_terms_fingerprint(const arner_session* session) {
  if (session == nullptr) return 0;
  const std::uint64_t names = session->gazetteer ? session->gazetteer->fingerprint() : 0;
  return combine(combine(session->model_fingerprint, names), TermStream::kRulesVersion);
}
