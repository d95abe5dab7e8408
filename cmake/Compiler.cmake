set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# The hot loops are in LibTorch or vectorised by hand, so -O3 would only lengthen the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Most of a source's time goes to the headers of LibTorch, Qt and nlohmann/json, in the compiler and in clang-tidy, so a
# few sources are compiled as one. Names in unnamed namespaces must therefore differ within a library.
option(CMAKE_UNITY_BUILD "Compile several sources as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 14)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(FETTLE_VERSION="${PROJECT_VERSION}")
add_compile_options(-fPIC) # For programs too: with -fPIE they could not share the libraries' precompiled headers.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 reports it for ordinary std::string code.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-dangling-reference) # It reports a loop over a list of views, whose texts outlive it.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-subobject-linkage) # It takes the sources of a unity build for headers.
endif()
if(FETTLE_WERROR)
  add_compile_options(-Werror)
endif()
if(FETTLE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(FETTLE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # With a base folder, a second clone finds the first one's objects. Precompiled headers need the sloppiness.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
    CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold FETTLE_HAS_MOLD)
if(FETTLE_HAS_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

# fettle_library(FOLDER [dependency...]) makes a static library of the sources in FOLDER: fettle_a_b for a/b. A
# subfolder that is a library of its own must be declared first. FOLDER may be a pattern, whose * the name leaves out.
function(fettle_library folder)
  string(REPLACE "/*" "" name ${folder})
  string(REPLACE "/" "_" name fettle_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  get_property(taken GLOBAL PROPERTY FETTLE_LIBRARY_SOURCES)
  list(REMOVE_ITEM sources ${taken})
  set_property(GLOBAL APPEND PROPERTY FETTLE_LIBRARY_SOURCES ${sources})
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# fettle_group_by_folder(TARGET) joins only sources of one folder, so that a new file has few others compiled again.
function(fettle_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    file(RELATIVE_PATH folder ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    cmake_path(GET folder PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "in_${folder}" folder)
    list(LENGTH ${folder} earlier)
    list(APPEND ${folder} ${source})
    math(EXPR batch "${earlier} / ${CMAKE_UNITY_BUILD_BATCH_SIZE}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${batch})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()
