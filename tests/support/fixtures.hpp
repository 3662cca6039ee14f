#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "arner/train.hpp"

namespace arner::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using Strings = std::vector<std::string>;

/// A path in a folder that lasts as long as the process.
std::string scratch_path(std::string_view name);
std::string write_file(std::string_view name, std::string_view contents);
std::string read_file(const std::string& path);
std::string repeat(std::string_view text, std::size_t times);

/// The message of the exception that `work` throws, or "no failure".
std::string failure_of(const std::function<void()>& work);

/// Made-up sentences with PER, LOC and ORG, in columns: token, a hint, label.
std::string toy_corpus(std::size_t sentences, std::uint64_t seed = 1);
/// One stage on a toy corpus, with no base model.
Recipe toy_recipe(Strings features = {"basic"}, const Learner& learner = {});

}  // namespace arner::testing
