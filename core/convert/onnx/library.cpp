#include "core/convert/onnx/library.h"

#include <dlfcn.h>

#include "core/base/environment.h"
#include "core/convert/onnx/findings.h"

namespace fettle::to_onnx {

const onnx_file::Module& library() {
  void* module = ::dlopen(sibling_program("../lib/fettle/onnx.so").c_str(), RTLD_NOW);
  if (module == nullptr) fail(findings::onnx_unavailable({{"detail", ::dlerror()}}));
  return *reinterpret_cast<decltype(&onnx_file::fettle_onnx_module)>(::dlsym(module, "fettle_onnx_module"))();
}

}  // namespace fettle::to_onnx
