# fettle_build_id(TARGET) gives TARGET the definition of build_id(). The build runs this same file as a script to write it.

function(find_build_sources result root)
  set(patterns)
  foreach(folder app/cli app/worker core)
    list(APPEND patterns ${root}/${folder}/*.cpp ${root}/${folder}/*.h ${root}/${folder}/*.cu)
  endforeach()
  file(GLOB_RECURSE sources ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(fettle_build_id target)
  find_build_sources(sources ${PROJECT_SOURCE_DIR})
  set(output ${PROJECT_BINARY_DIR}/build_id.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${sources} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Hashing the sources" VERBATIM)
  # In a library of its own, so that a new hash has no other source compiled again.
  add_library(build_id STATIC ${output})
  set_target_properties(build_id PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${target} PRIVATE build_id)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  find_build_sources(sources ${ROOT})
  foreach(source ${sources})
    file(SHA256 ${source} hash)
    string(APPEND hashes ${hash})
  endforeach()
  string(SHA256 id "${hashes}")
  string(SUBSTRING ${id} 0 12 id)
  file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "namespace fettle {\nconst char* build_id() { return \"${id}\"; }\n}\n")
endif()
