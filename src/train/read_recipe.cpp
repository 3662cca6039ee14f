#include <toml++/toml.h>

#include <cmath>
#include <filesystem>

#include "text/text_reader.hpp"
#include "train/recipe_fields.hpp"
#include "train/recipe_names.hpp"
#include "train/toml_depth.hpp"

namespace arner {
namespace {

template <class T>
concept Record = requires(const T& record) { for_each_field(record, [](auto...) {}); };

class RecipeReader {
 public:
  explicit RecipeReader(std::string path) : path_(std::move(path)) {}

  template <Record T>
  void read(const toml::node& node, T& record) {
    if constexpr (std::is_same_v<T, CorpusSource>) {
      if (node.is_string()) return read(node, record.path, IsPath());
    }
    if (!node.is_table()) refuse(node, "expected a table");
    std::vector<std::string_view> keys;
    read_fields(*node.as_table(), record, keys);
    for (const auto& [key, value] : *node.as_table()) {
      if (!contains(keys, key.str()))
        refuse(value,
               concat("unknown key '", key.str(), "'; the keys here are ", join(keys, ", ")));
    }
  }

 private:
  [[noreturn]] void refuse(const toml::node& node, std::string_view reason) const {
    fail(Fault::argument, path_, ":", node.source().begin.line, ": ", reason);
  }

  template <class T>
  void read_fields(const toml::table& table, T& record, std::vector<std::string_view>& keys) {
    for_each_field(record, [&](std::string_view key, auto member, auto... is_path) {
      keys.push_back(key);
      const toml::node* node = table.get(key);
      if (node == nullptr) return;
      if (is_base_keyword(key, node->value_or(std::string_view())))
        return read(*node, record.*member);
      read(*node, record.*member, is_path...);
    });
    if constexpr (std::is_same_v<T, ClassifierRecipe>) read_fields(table, record.learner, keys);
    if constexpr (std::is_same_v<T, StageRecipe>) {
      ClassifierRecipe shared;
      read_fields(table, shared, keys);
      keys.emplace_back("classifier");
      record.classifiers = {shared};
      if (const toml::node* node = table.get("classifier")) read(*node, record.classifiers, shared);
    }
  }

  template <class T>
    requires std::is_arithmetic_v<T> || std::is_same_v<T, std::string>
  void read(const toml::node& node, T& value) {
    const bool is_flag = std::is_same_v<T, bool>;
    // The library casts a float to an integer before it looks at the range.
    const bool overflows = std::is_integral_v<T> && node.is_floating_point() &&
                           !(std::abs(node.as_floating_point()->get()) < 0x1p63);
    const std::optional<T> found =
        node.is_boolean() == is_flag && !overflows ? node.value<T>() : std::nullopt;
    if (!found && is_flag) refuse(node, "expected true or false");
    if (!found)
      refuse(node, std::is_arithmetic_v<T> ? "expected a number of the right kind and size"
                                           : "expected text in quotes");
    value = *found;
  }

  template <class Choice>
    requires std::is_enum_v<Choice>
  void read(const toml::node& node, Choice& choice) {
    try {
      choice = parse_choice<Choice>(node.value_or(std::string_view()));
    } catch (const Error& error) {
      refuse(node, error.what());
    }
  }

  template <class T>
  void read(const toml::node& node, std::optional<T>& value) {
    read(node, value.emplace());
  }

  /// One item may stand for a list of one.
  template <class T>
  void read(const toml::node& node, std::vector<T>& items, const T& defaults = T()) {
    items.clear();
    if (!node.is_array()) return read(node, items.emplace_back(defaults));
    for (const toml::node& item : *node.as_array()) read(item, items.emplace_back(defaults));
  }

  void read(const toml::node& node, std::map<std::string, std::string>& pairs) {
    if (!node.is_table()) refuse(node, R"(expected a table such as { PERS = "PER" })");
    for (const auto& [key, value] : *node.as_table()) read(value, pairs[std::string(key.str())]);
  }

  void read(const toml::node& node, std::string& path, IsPath /*unused*/) {
    read(node, path);
    if (path.empty()) refuse(node, "expected a path");
    for (std::size_t open = path.find("${"); open != std::string::npos;
         open = path.find("${", open)) {
      const std::size_t close = path.find('}', open);
      const std::string name = path.substr(open + 2, close - open - 2);
      const char* value = std::getenv(name.c_str());
      if (value == nullptr || close == std::string::npos)
        refuse(node, "the environment variable " + name + " is not set");
      // A variable's path is relative to the shell that set it, not to the recipe.
      const std::string expanded =
          open == 0 && *value != '\0' ? std::filesystem::absolute(value).string() : value;
      path.replace(open, close + 1 - open, expanded);
      open += expanded.size();
    }
    path = std::filesystem::path(path_).parent_path() / path;
  }

  std::string path_;
};

std::string read_text(const std::string& path) {
  constexpr std::size_t kMaxBytes = std::size_t{1} << 20U;
  constexpr std::size_t kMaxDepth = 32;  // A recipe needs 6.
  std::string text;
  for_each_line(open_for_reading(path), "", [&](std::string_view line, std::size_t) {
    text.append(line.substr(0, kMaxBytes)).push_back('\n');
    if (text.size() > kMaxBytes)
      fail(Fault::limit, path, " is larger than a recipe's limit of 1 MiB");
  });
  if (const std::size_t line = find_deep_line(text, kMaxDepth); line != 0)
    fail(Fault::limit, path, ":", line, ": a recipe may nest ", kMaxDepth, " levels deep");
  return text;
}

}  // namespace

Recipe load_recipe(const std::string& path) {
  const std::string text = read_text(path);
  Recipe recipe;
  try {
    RecipeReader(path).read(toml::parse(text), recipe);
  } catch (const toml::parse_error& error) {
    fail(Fault::argument, path, ":", error.source().begin.line, ": ", error.description());
  }
  return recipe;
}

}  // namespace arner
