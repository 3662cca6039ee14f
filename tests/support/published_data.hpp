#pragma once

#include <filesystem>

#include "support/fixtures.hpp"

namespace arner::testing {

/// Tests that need the data folder, which ARNER_DATA names, and are skipped without it.
class PublishedData : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(data("ner")))
      GTEST_SKIP() << "no data in " << data("") << "; set ARNER_DATA";
  }

  static std::string data(const char* path) {
    const char* folder = std::getenv("ARNER_DATA");
    return std::filesystem::path(folder != nullptr ? folder : ARNER_SOURCE_DIR "/../shared/data") /
           path;
  }
};

}  // namespace arner::testing
