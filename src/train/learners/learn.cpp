#include "train/learners/learn.hpp"

#include <cmath>

#include "base/error.hpp"
#include "train/learners/held_out.hpp"

namespace arner {
namespace {

Decoding decoding_of(const Learner& learner) {
  if (learner.algorithm == Algorithm::svm) {
    return learner.multiclass == Multiclass::pairwise ? Decoding::vote : Decoding::margin;
  }
  if (learner.algorithm == Algorithm::crf) return Decoding::crf;
  return learner.algorithm == Algorithm::memm ? Decoding::memm : Decoding::maxent;
}

void require(bool condition, const char* message) {
  if (!condition) fail(Fault::argument, message);
}

/// Refuses the settings that this learner would otherwise ignore.
void check_relevance(const Learner& learner) {
  const bool svm = learner.algorithm == Algorithm::svm;
  const bool adagrad = learner.optimizer == Optimizer::adagrad;
  require(svm || (!learner.cost && learner.degree == 1 &&
                  learner.multiclass == Multiclass::crammer_singer),
          "cost, degree and multiclass are for the SVM only");
  require(!svm || learner.optimizer == Optimizer::lbfgs, "the SVM has an optimizer of its own");
  require(learner.optimizer != Optimizer::gis || learner.algorithm != Algorithm::crf,
          "gis trains maxent and memm only");
  require(learner.l1.value_or(0) == 0 || (!svm && learner.optimizer == Optimizer::lbfgs),
          "l1 needs the lbfgs optimizer");
  require(learner.l2.value_or(0) == 0 || (!svm && !adagrad), "l2 needs the lbfgs or gis optimizer");
  require(learner.miss_cost == 0 || (!svm && learner.optimizer != Optimizer::gis),
          "miss-cost needs the lbfgs or adagrad optimizer");
  require(adagrad || (learner.dropout == 0 && learner.rate == Learner().rate),
          "dropout and rate need the adagrad optimizer");
  require(learner.tolerance == Learner().tolerance || (!svm && !adagrad),
          "tolerance needs the lbfgs or gis optimizer");
}

}  // namespace

Weights::Weights(const Task& task, Decoding how)
    : decoding(how),
      lanes(how == Decoding::vote ? Classifier{.labels = task.labels, .decoding = how}.outputs()
                                  : task.labels.size()),
      stride(Lattice::stride_for(lanes)) {
  if (lanes > kMaxWidth)
    fail(Fault::limit, "pairwise voting is limited to ", kMaxWidth, " pairs of labels");
  values.resize(task.transition_slot(task.labels.size()) * stride);
}

Learner with_defaults(Learner learner, bool corrects) {
  check_relevance(learner);
  const bool adagrad = learner.optimizer == Optimizer::adagrad;
  if (learner.algorithm == Algorithm::svm) {
    learner.cost = learner.cost.value_or(learner.degree == 1 && !corrects ? 0.2 : 0.03);
  } else if (!adagrad) {
    if (!learner.l1 && !learner.l2 && learner.optimizer == Optimizer::lbfgs) learner.l1 = 0.05;
    learner.l2 = learner.l2.value_or(corrects ? 10 : 0.02);
  }
  learner.l1 = learner.l1.value_or(0);
  learner.iterations = learner.iterations.value_or(adagrad ? 8 : 1000);

  const auto is_amount = [](double value) { return std::isfinite(value) && value >= 0; };
  require(is_amount(*learner.l1) && is_amount(learner.l2.value_or(0)) &&
              is_amount(learner.tolerance) && learner.patience >= 0,
          "l1, l2, tolerance and patience cannot be negative");
  require(is_amount(learner.cost.value_or(1)) && learner.cost != 0 && is_amount(learner.rate) &&
              learner.rate != 0 && *learner.iterations > 0,
          "cost, rate and iterations must be above 0");
  require(learner.dropout >= 0 && learner.dropout < 1, "dropout must be at least 0 and below 1");
  require(std::abs(learner.miss_cost) <= 10, "miss-cost must be from -10 to 10");
  require(learner.degree == 1 || learner.degree == 2, "degree must be 1 or 2");
  return learner;
}

Weights learn(const Task& task, const Learner& settings, bool first_type_only,
              const Progress& progress) {
  const Learner learner = with_defaults(settings, !task.prior_scores.empty());
  const bool svm = learner.algorithm == Algorithm::svm;
  Weights weights(task, decoding_of(learner));
  require(weights.decoding != Decoding::vote || task.prior_scores.empty(),
          "a pairwise SVM cannot continue a model");

  // The iterations of the batch optimisers are many and small.
  const int interval = svm || learner.optimizer == Optimizer::adagrad ? 1 : 10;
  const bool stops_early = !task.dev.empty() && learner.patience > 0;
  std::vector<float> best;
  double best_score = -1;
  int idle = 0;
  const auto check = [&](const Weights& current) {
    const double score = score_held_out(task, current, first_type_only).f1();
    idle = score > best_score ? 0 : idle + 1;
    if (stops_early && score >= best_score) {
      best_score = score;
      best = current.values;
    }
    return score;
  };
  const Monitor monitor = [&](int iteration, double objective, const Weights& current) {
    if (iteration % interval != 0 || (!progress && !stops_early)) return true;
    std::string news =
        concat("iteration ", iteration, svm ? ": violation " : ": loss ", fixed(objective, 2));
    if (!task.dev.empty()) news += ", development score " + fixed(check(current), 2);
    if (progress) progress(news);
    return !stops_early || idle < learner.patience;
  };

  auto* optimize = minimize_by_lbfgs;
  if (svm) optimize = maximize_margin;
  if (learner.optimizer == Optimizer::gis) optimize = minimize_by_gis;
  if (learner.optimizer == Optimizer::adagrad) optimize = minimize_by_adagrad;
  optimize(task, learner, monitor, weights);

  if (stops_early) {
    check(weights);
    weights.values = std::move(best);
  }
  return weights;
}

}  // namespace arner
