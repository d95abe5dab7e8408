find_package(Qt6 6.2 REQUIRED COMPONENTS Test)

# Tests spend their time in the libraries. -O0 would be quicker still, but cannot use the same precompiled headers.
add_compile_options($<$<CONFIG:Release>:-Og>)

add_library(test_support STATIC support/tiny_model.cpp)
target_link_libraries(test_support PUBLIC fettle_remote fettle_search Qt6::Test)

# A fake of NVIDIA's management library. Tests put its folder on LD_LIBRARY_PATH.
add_library(fake_nvml SHARED support/fake_nvml.cpp)
target_include_directories(fake_nvml SYSTEM PRIVATE ${NVML_INCLUDE_DIR})
set_target_properties(fake_nvml PROPERTIES
  OUTPUT_NAME nvidia-ml SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fakes)

add_library(skip_collective SHARED support/skip_collective.cpp)
target_include_directories(skip_collective SYSTEM PRIVATE ${torch_dir}/include)
target_link_libraries(skip_collective PRIVATE ${torch_dir}/lib/libc10.so ${CMAKE_DL_LIBS})
set_target_properties(skip_collective PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fakes)

add_library(broken_locks SHARED support/broken_locks.cpp)
set_target_properties(broken_locks PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fakes)

# Other builds only compile the fuzz targets, which keeps them in step with the code.
if(FETTLE_FUZZ)
  add_executable(fuzz fuzz/targets.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz OBJECT fuzz/targets.cpp)
endif()
target_link_libraries(fuzz PRIVATE fettle_inspect fettle_interop fettle_remote)

# Test programs lie beside fettle and fettle-worker, which they start.
function(qt_test source)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
  # This source is empty, because each test includes its own moc file.
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
                              PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  target_link_libraries(${name} PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endfunction()

file(GLOB core_tests CONFIGURE_DEPENDS core/*_test.cpp)
foreach(source ${core_tests})
  qt_test(${source})
endforeach()
if(FETTLE_GUI)
  add_library(window_driver STATIC ui/driver.h)
  set_target_properties(window_driver PROPERTIES AUTOMOC ON)
  target_link_libraries(window_driver PUBLIC test_support fettle_ui)
  foreach(name chat entities tagging window shell inspector labelling results retrieval studies)
    qt_test(ui/${name}_test.cpp window_driver)
  endforeach()
  foreach(name use hosts)
    qt_test(ui/${name}_test.cpp window_driver)
    target_compile_definitions(${name}_test PRIVATE FETTLE_PYTHON="${FETTLE_PYTHON}")
  endforeach()
  add_executable(tour ui/tour.cpp)
  set_target_properties(tour PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
  target_link_libraries(tour PRIVATE window_driver)
endif()

add_test(NAME selftest_cpu COMMAND fettle-worker selftest cpu)
# Threads that spin while they wait would take minutes on a busy machine.
set_tests_properties(selftest_cpu PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive)
add_test(NAME selftest_pair_cpu COMMAND fettle-worker selftest cpu --pair)
add_test(NAME selftest_pair_deferred COMMAND fettle-worker selftest cpu --pair)
set_tests_properties(selftest_pair_deferred PROPERTIES ENVIRONMENT FETTLE_DEFER_COLLECTIVES=1)

function(gpu_selftest name)
  add_test(NAME ${name} COMMAND sh -c "\"$0\" devices 2>&1 | grep -q ^cuda:0 || exit 77; exec \"$@\""
           $<TARGET_FILE:fettle> $<TARGET_FILE:fettle-worker> selftest cuda:0 ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS gpu SKIP_RETURN_CODE 77)
endfunction()
gpu_selftest(selftest_gpu)
gpu_selftest(selftest_pair_gpu --pair)

add_test(NAME test_lint COMMAND ${FETTLE_PYTHON} -m pytest -q tests/tools WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# The programs as users run them, held to transformers, tokenizers and scikit-learn, which is why these are in Python.
# Each of pytest's processes imports those once. A third fills the time in which tests wait for limits and signals.
add_test(NAME end_to_end COMMAND ${FETTLE_PYTHON} -m pytest -q --numprocesses 3 --dist loadfile tests/e2e
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(end_to_end PROPERTIES TIMEOUT 3600 COST 1000 LABELS e2e ENVIRONMENT FETTLE_BUILD=${PROJECT_BINARY_DIR})
