# Gives each target one of the headers in precompiled/, by what it links. Of Fettle's own headers they hold only
# checked_json.h, so no other edit makes them stale.

# Clang refuses to share a precompiled header between targets whose flags differ.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
  return()
endif()

fettle_compiled_targets(targets ${PROJECT_SOURCE_DIR})

add_library(json_members STATIC cmake/precompiled/json.cpp)
target_include_directories(json_members SYSTEM PRIVATE ${NLOHMANN_JSON_INCLUDE_DIR})
target_link_libraries(json INTERFACE json_members)

# use_precompiled(TARGET NAME [dependency...])
function(use_precompiled target name)
  if(NOT TARGET precompiled_${name})
    set(empty ${PROJECT_BINARY_DIR}/precompiled_${name}.cpp)
    file(CONFIGURE OUTPUT ${empty} CONTENT "")
    add_library(precompiled_${name} OBJECT ${empty})
    set_target_properties(precompiled_${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(precompiled_${name} PRIVATE json Threads::Threads ${ARGN})
    # In angle brackets the path stays relative, so that ccache finds the header that another clone compiled.
    target_precompile_headers(precompiled_${name} PRIVATE <cmake/precompiled/${name}.h>)
  endif()
  target_precompile_headers(${target} REUSE_FROM precompiled_${name})
endfunction()

foreach(target ${targets})
  fettle_linked(linked ${target})
  if(libtorch IN_LIST linked)
    use_precompiled(${target} torch libtorch)
  elseif(Qt6::Widgets IN_LIST linked)
    use_precompiled(${target} widgets Qt6::Widgets)
  elseif(json IN_LIST linked)
    use_precompiled(${target} common)
  endif()
endforeach()
