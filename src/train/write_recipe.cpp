#include <toml++/toml.h>

#include <filesystem>

#include "train/recipe_fields.hpp"
#include "train/recipe_file.hpp"
#include "train/recipe_names.hpp"

namespace arner {
namespace {

template <class T>
auto to_toml(const T& value);

template <class T>
void add_fields(toml::table& table, const T& record) {
  const T defaults;
  for_each_field(record, [&](std::string_view key, auto member, auto... is_path) {
    const auto& value = record.*member;
    if constexpr (requires { value.value(); }) {
      if (value) table.insert(key, to_toml(*value));
    } else if constexpr (sizeof...(is_path) > 0) {
      if (value != defaults.*member)
        table.insert(
            key, is_base_keyword(key, value) ? value : std::filesystem::absolute(value).string());
    } else if (to_toml(value) != to_toml(defaults.*member)) {
      table.insert(key, to_toml(value));
    }
  });
  if constexpr (std::is_same_v<T, ClassifierRecipe>) add_fields(table, record.learner);
  if constexpr (std::is_same_v<T, StageRecipe>)
    table.insert("classifier", to_toml(record.classifiers));
}

template <class T>
auto to_toml(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    return std::string(name_of(value));
  } else if constexpr (std::is_same_v<T, bool> || std::is_floating_point_v<T> ||
                       std::is_same_v<T, std::string>) {
    return value;
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<std::int64_t>(value);
  } else if constexpr (requires { value.front(); }) {
    toml::array items;
    for (const auto& item : value) items.push_back(to_toml(item));
    return items;
  } else {
    toml::table table;
    if constexpr (requires { value.begin(); }) {
      for (const auto& [key, item] : value) table.insert(key, item);
    } else {
      add_fields(table, value);
    }
    return table;
  }
}

}  // namespace

std::string format_recipe(const Recipe& recipe) { return concat(to_toml(recipe), "\n"); }

}  // namespace arner
