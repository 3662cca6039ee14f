#include <arner/train.hpp>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  arner::Recipe recipe;
  recipe.stages.emplace_back().train.push_back({.path = argv[1]});
  arner::train(recipe, argv[2]);
}
