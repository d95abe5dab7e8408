# fettle_cuda_kernels(TARGET FOLDER) compiles a folder's CUDA sources into a target. CMake's own CUDA support is not used,
# because it needs a toolkit's layout, which NVIDIA's wheels lack.
function(fettle_cuda_kernels target folder)
  find_program(FETTLE_NVCC nvcc HINTS ${own_cuda} $ENV{CUDA_HOME} /usr/local/cuda PATH_SUFFIXES bin)
  if(FETTLE_NVCC)
    file(REAL_PATH ${FETTLE_NVCC} FETTLE_NVCC) # It looks for its tools beside the name that it is called by.
    execute_process(COMMAND ${FETTLE_NVCC} --version OUTPUT_VARIABLE version)
  endif()
  if(NOT version MATCHES "release ${FETTLE_CUDA_MAJOR}\\.")
    message(WARNING "No nvcc of CUDA ${FETTLE_CUDA_MAJOR} was found: GPU workers will use LibTorch's stock operators")
    return()
  endif()

  # Code for one generation also runs on its later cards, and newer generations compile the PTX on first use.
  set(architectures 75 80 90)
  if(FETTLE_CUDA_MAJOR LESS 13)
    list(APPEND architectures 50 60 70)
  endif()
  # A driver runs all the toolkits of its major version, but cannot compile the PTX of one that is newer than itself.
  if(cuda_version VERSION_GREATER_EQUAL 12.8 AND FETTLE_CUDA_MINOR GREATER 0)
    list(APPEND architectures 100 120)
  endif()
  file(GLOB host_compiler ${torch_dir}/bin/*-conda-linux-gnu-g++)
  if(NOT host_compiler)
    set(host_compiler ${CMAKE_CXX_COMPILER})
  endif()
  list(TRANSFORM architectures REPLACE ".+" "-gencode=arch=compute_\\0,code=sm_\\0")
  list(TRANSFORM cuda_includes PREPEND -isystem= OUTPUT_VARIABLE includes)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cu)
  foreach(source ${sources})
    cmake_path(GET source STEM name)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/cuda_${name}.o)
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${FETTLE_NVCC} -std=c++20 -O2 -ccbin ${host_compiler} -allow-unsupported-compiler -Xcompiler=-fPIC
              -Wno-deprecated-gpu-targets $<$<BOOL:${FETTLE_WERROR}>:-Werror=all-warnings>
              ${architectures} -gencode=arch=compute_90,code=compute_90
              -I${PROJECT_SOURCE_DIR} ${includes} -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source}
      DEPFILE ${object}.d
      COMMENT "Building CUDA object ${name}.cu"
      COMMAND_EXPAND_LISTS VERBATIM)
    target_sources(${target} PRIVATE ${object})
  endforeach()
  target_compile_definitions(${target} PRIVATE FETTLE_CUDA_KERNELS)
endfunction()
