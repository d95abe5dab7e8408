#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <string_view>

namespace fettle {

/// Takes some bytes of a `MappedFile` out of the process's memory. They can still be read, from the file.
inline void release_pages(std::string_view mapped) {
  const auto address = reinterpret_cast<uintptr_t>(mapped.data());
  const uintptr_t before = address % static_cast<uintptr_t>(::getpagesize());
  ::madvise(reinterpret_cast<void*>(address - before), mapped.size() + before, MADV_DONTNEED);
}

}  // namespace fettle
