// arner._native, whose types are declared in arner/_native.pyi.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "engine.hpp"

namespace arner::python {
namespace {

void raise_in_python(const std::exception_ptr& exception, void*) {
  try {
    std::rethrow_exception(exception);
  } catch (const Failure& failure) {
    const nb::object error =
        nb::module_::import_("arner._errors")
            .attr("from_status")(static_cast<int>(failure.status), failure.what(), failure.offset);
    PyErr_SetObject(error.type().ptr(), error.ptr());
  }
}

void define(nb::module_& native) {
  using namespace nb::literals;
  using OptionalBytes = const std::optional<nb::bytes>&;

  nb::register_exception_translator(raise_in_python);
  nb::set_leak_warnings(false);  // A daemon thread may rightly hold a model at exit.

  native.attr("VERSION") = arner_version();
  native.attr("WITH_KEYS") = static_cast<int>(ARNER_WITH_KEYS);
  native.attr("WITH_CONFIDENCE") = static_cast<int>(ARNER_WITH_CONFIDENCE);
  native.attr("SKIP_INVALID") = static_cast<int>(ARNER_SKIP_INVALID_UTF8);
  native.attr("AS_PREFIX") = static_cast<int>(ARNER_AS_PREFIX);

  nb::class_<Engine>(native, "Engine")
      .def(nb::init<OptionalBytes, OptionalBytes, bool, const std::vector<NameList>&>(),
           "path"_a.none(), "contents"_a.none(), "copy"_a, "names"_a)
      .def("info", &Engine::info)
      .def("contents", &Engine::contents)
      .def("tag", &Engine::tag)
      .def("tag_batch", &Engine::tag_batch)
      .def("annotate", &Engine::annotate)
      .def("tag_tokens", &Engine::tag_tokens)
      .def("analyze", &Engine::analyze)
      .def("to_buckwalter", &Engine::transliterate<arner_to_buckwalter>)
      .def("from_buckwalter", &Engine::transliterate<arner_from_buckwalter>)
      .def("document_terms", &Engine::terms<arner_document_terms>)
      .def("query_terms", &Engine::terms<arner_query_terms>)
      .def("terms_fingerprint", &Engine::terms_fingerprint);
}

}  // namespace
}  // namespace arner::python

NB_MODULE(_native, native) { arner::python::define(native); }
