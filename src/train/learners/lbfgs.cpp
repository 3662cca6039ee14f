// Minimises loss + l1 * |w| + l2 * w^2 by L-BFGS, or with an L1 term by its orthant-wise variant
// (Andrew and Gao 2007). An L2 term is a Gaussian prior of variance 1 / (2 * l2).
#include <lbfgs.h>

#include <exception>
#include <memory>

#include "base/error.hpp"
#include "train/learners/likelihood.hpp"

namespace arner {
namespace {

class Problem {
 public:
  Problem(const Task& task, const Learner& learner, const Monitor& monitor, Weights& weights)
      : loss_(task, weights.decoding, learner.miss_cost),
        free_(free_weights(task)),
        l2_(learner.l2.value()),
        monitor_(monitor),
        weights_(weights),
        gradient_(weights) {}

  [[nodiscard]] std::size_t size() const { return free_.size(); }

  void adopt(const double* x) {
    for (std::size_t i = 0; i < free_.size(); ++i)
      weights_.values[free_[i]] = static_cast<float>(x[i]);
  }

  static double evaluate(void* self, const double* x, double* slopes, int /*size*/,
                         double /*step*/) {
    auto& problem = *static_cast<Problem*>(self);
    problem.adopt(x);
    double objective = problem.loss_.evaluate(problem.weights_, problem.gradient_);
    for (std::size_t i = 0; i < problem.size(); ++i) {
      // The other entries of the gradient are never read, so they need no clearing.
      slopes[i] =
          std::exchange(problem.gradient_.values[problem.free_[i]], 0) + (2 * problem.l2_ * x[i]);
      objective += problem.l2_ * x[i] * x[i];
    }
    return objective;
  }

  static int report(void* self, const double* /*x*/, const double* /*slopes*/, double objective,
                    double /*norm*/, double /*slope*/, double /*step*/, int /*size*/, int iteration,
                    int /*tries*/) {
    auto& problem = *static_cast<Problem*>(self);
    try {
      return problem.monitor_(iteration, objective, problem.weights_) ? 0 : 1;
    } catch (...) {
      problem.failure_ = std::current_exception();  // It must not unwind through C.
      return 1;
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  CorpusLoss loss_;
  std::vector<std::size_t> free_;
  double l2_;
  const Monitor& monitor_;
  Weights& weights_;
  Weights gradient_;
  std::exception_ptr failure_;
};

}  // namespace

void minimize_by_lbfgs(const Task& task, const Learner& learner, const Monitor& monitor,
                       Weights& weights) {
  Problem problem(task, learner, monitor, weights);
  if (problem.size() > INT32_MAX) fail(Fault::limit, "there are too many weights; raise min-count");
  const auto size = static_cast<int>(problem.size());
  const std::unique_ptr<double, decltype(&lbfgs_free)> x(lbfgs_malloc(size), lbfgs_free);
  if (!x) throw std::bad_alloc();
  std::fill_n(x.get(), size, 0);

  lbfgs_parameter_t parameters;
  lbfgs_parameter_init(&parameters);
  parameters.max_iterations = learner.iterations.value();
  parameters.past = 10;
  parameters.delta = learner.tolerance;
  if (learner.l1.value() > 0) {
    parameters.orthantwise_c = learner.l1.value();
    parameters.orthantwise_end = size;
    parameters.linesearch = LBFGS_LINESEARCH_BACKTRACKING;
  }
  // A line search that fails has met the precision of floats, and x is then the last good point.
  const int status =
      lbfgs(size, x.get(), nullptr, Problem::evaluate, Problem::report, &problem, &parameters);
  problem.rethrow();
  if (status == LBFGSERR_OUTOFMEMORY) throw std::bad_alloc();
  if (status >= LBFGSERR_INVALID_N && status <= LBFGSERR_INVALID_ORTHANTWISE_END) {
    fail(Fault::argument, "L-BFGS refused its settings, with code ", status);
  }
  problem.adopt(x.get());
}

}  // namespace arner
