#include "base/hash.hpp"
#include "capi/boundary.hpp"
#include "capi/handles.hpp"
#include "model/model_bytes.hpp"
#include "text/unicode.hpp"

// NOLINTNEXTLINE(*-avoid-c-arrays): the assembler defines them.
extern "C" const char arner_default_model_start[], arner_default_model_end[];

using namespace arner;

namespace {

arner_model* open_model(Bytes bytes, const std::string& origin) {
  auto model = std::make_unique<arner_model>();
  model->file = std::make_shared<const ModelFile>(read_model(std::move(bytes), origin));
  model->fingerprint = combine(model->file->checksum, hash_text(unicode_version()));
  if (const auto entities = model->file->model.find_column(column::kEntity)) {
    for (const std::string& type : span_types(entities->labels)) {
      intern(model->types, split_level(type).name);
    }
  }
  for (const std::string& type : model->types) model->type_pointers.push_back(type.c_str());
  return model.release();
}

}  // namespace

arner_status arner_model_open(const char* path, uint32_t flags, arner_model** model,
                              arner_error* error) {
  return guarded(error, [&] {
    required(model, "model") = nullptr;
    check_flags(flags, ARNER_OPEN_COPY);
    const std::string name = &required(path, "path");
    *model = open_model(flags == ARNER_OPEN_COPY ? copy_model(name) : map_model(name), name);
  });
}

arner_status arner_model_open_memory(const void* bytes, size_t size, uint32_t flags,
                                     arner_model** model, arner_error* error) {
  return guarded(error, [&] {
    required(model, "model") = nullptr;
    check_flags(flags, ARNER_OPEN_COPY);
    const std::span given = items(static_cast<const char*>(bytes), size, "bytes");
    const bool copy =
        flags == ARNER_OPEN_COPY || reinterpret_cast<std::uintptr_t>(bytes) % kModelAlignment != 0;
    const std::string origin = "the given memory";
    *model = open_model(copy ? copy_model(given, origin) : Bytes(given, nullptr), origin);
  });
}

arner_status arner_model_open_default(arner_model** model, arner_error* error) {
  return guarded(error, [&] {
    required(model, "model") = nullptr;
    const Bytes bytes({arner_default_model_start, arner_default_model_end}, nullptr);
    prefer_huge_pages(bytes);
    *model = open_model(bytes, "the library's own data");
  });
}

void arner_model_close(arner_model* model) { delete model; }

arner_status arner_model_describe(const arner_model* model, arner_model_info* info,
                                  arner_error* error) {
  return guarded(error, [&] {
    const ModelFile& file = *required(model, "model").file;
    sized(info, "info") = {.size = sizeof *info,
                           .name = file.model.name.c_str(),
                           .description = file.model.description.c_str(),
                           .types = model->type_pointers.data(),
                           .type_count = model->types.size(),
                           .format_version = file.format_version,
                           .fingerprint = model->fingerprint,
                           .bytes = file.bytes.data(),
                           .byte_count = file.bytes.size()};
  });
}
