// Answers who, where and which-organisation questions from an FTS5 index, after ArabiQA (Benajiba's
// thesis, section 2.2.2).
//
//     arner_answer DATABASE [--any-type] < QUESTIONS
//
// DATABASE has a table made as `passages USING fts5(text, tokenize=arner)`. For each question, a
// line of output has the expected type, or "-" if there is none, and the best answers, between
// tabs.
#include <arner/arner.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace {

constexpr int kPassages = 20;
constexpr std::size_t kAnswers = 5;
constexpr double kDistancePenalty = 0.1;
constexpr double kPassageSharpness = 8;
constexpr double kHalfStrengthDistance = 4;

struct Word {
  std::string term;
  std::size_t start;
  std::size_t end;
  bool is_keyword;
};

using Weights = std::map<std::string, double>;

/// The default model's view of a text.
class Reader {
 public:
  Reader() {
    arner_model* model = nullptr;
    arner_session* session = nullptr;
    check(arner_model_open_default(&model, &error_));
    const arner_status status = arner_session_create(model, nullptr, &session, &error_);
    arner_model_close(model);
    session_.reset(session);
    check(status);
  }

  std::vector<Word> words(std::string_view text) {
    arner_terms found = ARNER_TERMS_INIT;
    check(arner_query_terms(session_.get(), text.data(), text.size(), ARNER_SKIP_INVALID_UTF8,
                            &found, &error_));
    std::vector<Word> result;
    for (const arner_term& term : std::span(found.terms, found.term_count)) {
      result.push_back({term.text, term.start, term.end, term.kind != ARNER_TERM_FUNCTION_WORD});
    }
    return result;
  }

  std::span<const arner_entity> entities(std::string_view text) {
    arner_result found = ARNER_RESULT_INIT;
    check(arner_tag(session_.get(), text.data(), text.size(),
                    ARNER_SKIP_INVALID_UTF8 | ARNER_WITH_KEYS, &found, &error_));
    return {found.entities, found.entity_count};
  }

 private:
  void check(arner_status status) const {
    if (status != ARNER_OK) throw std::runtime_error(error_.message);
  }

  std::unique_ptr<arner_session, decltype(&arner_session_destroy)> session_{nullptr,
                                                                            arner_session_destroy};
  arner_error error_{};
};

/// The FTS5 table.
class Index {
 public:
  explicit Index(const char* path) {
    sqlite3* database = nullptr;
    const int opened = sqlite3_open_v2(path, &database, SQLITE_OPEN_READONLY, nullptr);
    database_.reset(database);
    check(opened);
    check(sqlite3_enable_load_extension(database, 1));
    select("SELECT load_extension(?)", ARNER_FTS5);
    passages_ = std::stod(select("SELECT count(*) FROM passages WHERE ? = ''", "")[0]);
  }

  /// JIRS's weight: 1 for a word of one passage, and falling with the logarithm of their count.
  double weight(const std::string& query) {
    const double count = std::stod(select("SELECT count(*) FROM passages(?)", query)[0]);
    return 1 - (std::log(std::max(count, 1.0)) / (1 + std::log(std::max(passages_, 1.0))));
  }

  std::vector<std::string> search(const std::string& query) {
    return select("SELECT text FROM passages(?) ORDER BY rank LIMIT " + std::to_string(kPassages),
                  query);
  }

 private:
  void check(int code) const {
    if (code != SQLITE_OK) throw std::runtime_error(sqlite3_errmsg(database_.get()));
  }

  std::vector<std::string> select(const std::string& sql, const std::string& parameter) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &statement, nullptr));
    sqlite3_bind_text(statement, 1, parameter.c_str(), -1, SQLITE_STATIC);
    std::vector<std::string> rows;
    while (sqlite3_step(statement) == SQLITE_ROW) {
      const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, 0));
      rows.emplace_back(text == nullptr ? ""
                                        : std::string(text, sqlite3_column_bytes(statement, 0)));
    }
    check(sqlite3_finalize(statement));
    return rows;
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> database_{nullptr, sqlite3_close};
  double passages_ = 0;
};

/// The type of entity that a question asks for, or nothing. "Which" and "what" leave it to a noun.
std::string expected_type(const std::vector<Word>& question, Reader& reader) {
  static constexpr std::array<std::pair<const char*, const char*>, 3> kNouns = {{
      {"PER", "شخص رجل امرأة رئيس زعيم قائد ملك إمبراطور مؤسس مؤلف كاتب عالم لاعب وزير"},
      {"LOC", "مدينة بلد دولة منطقة ولاية مقاطعة قارة عاصمة جزيرة نهر قرية بلدة مستعمرة مكان"},
      {"ORG", "شركة منظمة مؤسسة جامعة حزب فريق هيئة وكالة شبكة نادي وزارة لجنة كلية صحيفة"},
  }};
  const auto keyword = std::ranges::find_if(question, [](const Word& word) {
    return word.is_keyword && word.term != "اسم" && word.term != "ايه";
  });
  const auto opens_with = [&](std::initializer_list<std::string_view> terms) {
    return std::ranges::find_first_of(question.begin(), keyword, terms.begin(), terms.end(), {},
                                      &Word::term) != keyword;
  };
  if (keyword == question.end() || opens_with({"متى", "كم", "كيف", "لماذا", "هل"})) return "";
  if (opens_with({"اين"})) return "LOC";
  if (!opens_with({"من", "لمن", "ما", "اي", "ايه"})) return "";
  for (const auto& [type, nouns] : kNouns) {
    const std::vector<Word> listed = reader.words(nouns);
    if (std::ranges::find(listed, keyword->term, &Word::term) != listed.end()) return type;
  }
  return opens_with({"ما", "اي", "ايه"}) ? "" : "PER";
}

/// JIRS's distance density: the weight of the question's words that the passage has, taken in runs
/// (n-grams), heaviest first, and each discounted by its distance from the first.
double density(const std::vector<Word>& passage, Weights unused) {
  double sum = 0;
  for (std::size_t centre = passage.size();;) {
    std::span<const Word> best;
    double best_weight = 0;
    for (std::size_t first = 0; first < passage.size(); ++first) {
      std::set<std::string_view> seen;
      double weight = 0;
      for (std::size_t t = first; t < passage.size() && unused.contains(passage[t].term) &&
                                  seen.insert(passage[t].term).second;
           ++t) {
        weight += unused[passage[t].term];
      }
      if (centre < passage.size()) {
        weight /=
            1 + (kDistancePenalty * std::log1p(std::max(first, centre) - std::min(first, centre)));
      }
      if (weight > best_weight)
        std::tie(best, best_weight) =
            std::pair(std::span(passage).subspan(first, seen.size()), weight);
    }
    if (best.empty()) return sum;
    if (centre == passage.size()) centre = best.data() - passage.data();
    for (const Word& word : best) unused.erase(word.term);
    sum += best_weight;
  }
}

/// How much of the question stands near the entity; 0 if the question already names it.
double support(const arner_entity& entity, const std::vector<Word>& passage,
               const Weights& weights) {
  const auto first = std::ranges::upper_bound(passage, entity.start, {}, &Word::end);
  const auto last = std::ranges::lower_bound(passage, entity.end, {}, &Word::start);
  if (std::all_of(first, last, [&](const Word& word) { return weights.contains(word.term); }))
    return 0;
  Weights nearest;
  for (auto word = passage.begin(); word != passage.end(); ++word) {
    if (!word->is_keyword || !weights.contains(word->term) || (word >= first && word < last))
      continue;
    const auto distance = static_cast<double>(word < first ? first - word - 1 : word - last);
    nearest[word->term] = std::max(
        nearest[word->term], weights.at(word->term) / (1 + (distance / kHalfStrengthDistance)));
  }
  double sum = 0;
  for (const auto& [term, weight] : nearest) sum += weight;
  return sum;
}

/// The best first. An empty `type` admits every entity.
std::vector<std::string> answer(const std::string& question, const std::string& type,
                                Reader& reader, Index& index) {
  Weights weights;
  std::string query;
  for (const Word& word : reader.words(question)) {
    // A word holds no quotation mark, so between two it is text and not syntax.
    const std::string quoted = '"' + question.substr(word.start, word.end - word.start) + '"';
    weights[word.term] = word.is_keyword ? index.weight(quoted) : 0.05;
    if (word.is_keyword) query += (query.empty() ? "" : " OR ") + quoted;
  }

  std::map<std::string, std::pair<double, std::string>> candidates;  // By key
  for (const std::string& text : index.search(query)) {
    const std::vector<Word> passage = reader.words(text);
    const double relevance = std::pow(density(passage, weights), kPassageSharpness);
    for (const arner_entity& entity : reader.entities(text)) {
      const double score = relevance * support(entity, passage, weights);
      if (score == 0 || (!type.empty() && type != entity.type)) continue;
      auto& best = candidates[entity.key];
      if (score > best.first) best = {score, text.substr(entity.start, entity.end - entity.start)};
    }
  }

  std::multimap<double, std::string, std::greater<>> ranked;
  for (const auto& [key, candidate] : candidates) ranked.insert(candidate);
  std::vector<std::string> answers;
  for (const auto& [score, text] : ranked) {
    if (answers.size() < kAnswers) answers.push_back(text);
  }
  return answers;
}

}  // namespace

int main(int count, char** arguments) try {
  const bool any_type = count == 3 && std::string_view(arguments[2]) == "--any-type";
  if (count != 2 && !any_type)
    throw std::runtime_error("usage: arner_answer DATABASE [--any-type] < QUESTIONS");
  Reader reader;
  Index index(arguments[1]);
  for (std::string question; std::getline(std::cin, question); std::cout << '\n' << std::flush) {
    const std::string type = expected_type(reader.words(question), reader);
    std::cout << (type.empty() ? "-" : type);
    if (type.empty()) continue;
    for (const std::string& text : answer(question, any_type ? "" : type, reader, index))
      std::cout << '\t' << text;
  }
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
