// Trains a CRF on a file with a token and its IOB2 label on each line.
//
//     ./train_tagger news.conll news.arner
#include <arner/train.hpp>
#include <cstdlib>
#include <exception>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "usage: train_tagger CORPUS MODEL\n";
    return EXIT_FAILURE;
  }
  arner::Recipe recipe;
  recipe.stages.emplace_back().train.push_back({.path = argv[1]});
  arner::train(recipe, argv[2],
               {.progress = [](const std::string& news) { std::cerr << news << '\n'; }});
  return EXIT_SUCCESS;
} catch (const std::exception& error) {
  std::cerr << "train_tagger: " << error.what() << '\n';
  return EXIT_FAILURE;
}
