# LibTorch from a PyTorch installation, as the target `libtorch`. PyTorch's own CMake package is not used, because it
# insists on a full CUDA toolkit where headers are enough.

set(torch_dir ${FETTLE_TORCH_DIR})
if(NOT torch_dir)
  execute_process(
    COMMAND ${FETTLE_PYTHON} -c "import importlib.util as u; print(u.find_spec('torch').submodule_search_locations[0])"
    OUTPUT_VARIABLE torch_dir OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT EXISTS ${torch_dir}/lib/libtorch_cuda.so)
  message(FATAL_ERROR "No CUDA build of PyTorch was found. Run ./run build or ./run remote, or set FETTLE_TORCH_DIR.")
endif()

file(STRINGS ${torch_dir}/version.py torch_version REGEX "^__version__")
string(REGEX MATCH "[0-9][^']*" FETTLE_TORCH_VERSION "${torch_version}")

# A new driver or card can bring another LibTorch into an old build folder, and nothing of the last one's CUDA may stay.
if(EXISTS ${PROJECT_BINARY_DIR}/torch-dir.txt)
  file(READ ${PROJECT_BINARY_DIR}/torch-dir.txt last_torch_dir)
  if(NOT last_torch_dir STREQUAL torch_dir)
    get_cmake_property(found_before CACHE_VARIABLES)
    list(FILTER found_before INCLUDE REGEX "^(CUDA_|CUBLAS_|NVML_|FETTLE_NVCC)")
    foreach(variable ${found_before})
      unset(${variable} CACHE)
    endforeach()
  endif()
endif()
file(WRITE ${PROJECT_BINARY_DIR}/torch-dir.txt ${torch_dir})

# The CUDA that came with LibTorch matches the libraries that it loads, so it comes before an installed toolkit.
if(EXISTS ${torch_dir}/conda-meta)
  file(GLOB own_cuda ${torch_dir}/targets/*)
  list(APPEND own_cuda ${torch_dir})
else()
  file(GLOB own_cuda ${torch_dir}/../nvidia/*)
endif()
list(TRANSFORM own_cuda APPEND /include OUTPUT_VARIABLE own_cuda_includes)
list(TRANSFORM own_cuda APPEND /lib OUTPUT_VARIABLE own_cuda_libraries)
set(cuda_hints ${own_cuda_includes} $ENV{CUDA_HOME}/include /usr/local/cuda/include)
set(cuda_includes)
foreach(header cuda_runtime.h crt/host_config.h nv/target cublas_v2.h cusparse.h cusolverDn.h nccl.h)
  string(MAKE_C_IDENTIFIER "CUDA_INCLUDE_${header}" variable)
  find_path(${variable} ${header} HINTS ${cuda_hints} PATH_SUFFIXES cccl REQUIRED)
  list(APPEND cuda_includes ${${variable}})
endforeach()
list(REMOVE_DUPLICATES cuda_includes)
find_library(CUDA_RUNTIME_LIBRARY NAMES libcudart.so.13 libcudart.so.12 cudart NAMES_PER_DIR
             HINTS ${own_cuda_libraries} $ENV{CUDA_HOME}/lib64 /usr/local/cuda/lib64 REQUIRED)
find_library(CUBLAS_LIBRARY NAMES libcublas.so.13 libcublas.so.12 cublas NAMES_PER_DIR
             HINTS ${own_cuda_libraries} $ENV{CUDA_HOME}/lib64 /usr/local/cuda/lib64 REQUIRED)
file(STRINGS ${CUDA_INCLUDE_cuda_runtime_h}/cuda_runtime_api.h cuda_version REGEX "define +CUDART_VERSION")
string(REGEX MATCH "([0-9][0-9])0([0-9])" cuda_version "${cuda_version}")
set(FETTLE_CUDA_MAJOR ${CMAKE_MATCH_1})
set(FETTLE_CUDA_MINOR ${CMAKE_MATCH_2})
set(cuda_version ${FETTLE_CUDA_MAJOR}.${FETTLE_CUDA_MINOR})

if(NOT torch_builds MATCHES " ${FETTLE_CUDA_MAJOR} ")
  message(FATAL_ERROR "The PyTorch in ${torch_dir} uses CUDA ${cuda_version}, which ${builds_file} does not list.")
endif()

file(STRINGS ${CUDA_INCLUDE_nccl_h}/nccl.h nccl_version REGEX "define +NCCL_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" nccl_version "${nccl_version}")
list(JOIN nccl_version . nccl_version)
set(FETTLE_LIBRARY_VERSIONS "LibTorch ${FETTLE_TORCH_VERSION}, CUDA ${cuda_version}, NCCL ${nccl_version}")

add_library(libtorch INTERFACE)
target_include_directories(libtorch SYSTEM INTERFACE
  ${torch_dir}/include ${torch_dir}/include/torch/csrc/api/include ${cuda_includes})
target_compile_definitions(libtorch INTERFACE USE_DISTRIBUTED USE_C10D_NCCL)
# The CUDA operators register themselves when their library loads, so it must stay linked.
target_link_libraries(libtorch INTERFACE
  -Wl,--push-state,--no-as-needed ${torch_dir}/lib/libtorch_cuda.so ${torch_dir}/lib/libc10_cuda.so -Wl,--pop-state
  ${torch_dir}/lib/libtorch_cpu.so ${torch_dir}/lib/libc10.so ${CUDA_RUNTIME_LIBRARY} ${CUBLAS_LIBRARY})
# conda's libraries need a newer libstdc++ than the compiler's. They find theirs beside them when the worker starts.
target_link_options(libtorch INTERFACE -Wl,--allow-shlib-undefined)
# at::parallel_for is inline OpenMP, and must share LibTorch's own runtime and thread pool.
target_compile_options(libtorch INTERFACE -fopenmp)
file(GLOB torch_openmp ${torch_dir}/lib/libgomp*)
target_link_libraries(libtorch INTERFACE "$<IF:$<BOOL:${torch_openmp}>,${torch_openmp},gomp>")

# LibTorch holds Gloo's code but not its headers. Without them, CPU workers can only run alone.
find_path(GLOO_INCLUDE_DIR gloo/algorithm.h)
if(GLOO_INCLUDE_DIR)
  target_include_directories(libtorch SYSTEM INTERFACE ${GLOO_INCLUDE_DIR})
  target_compile_definitions(libtorch INTERFACE USE_C10D_GLOO)
endif()
