add_custom_target(programs)
if(FETTLE_WORKER)
  add_executable(fettle-worker worker/main.cpp)
  target_link_libraries(fettle-worker PRIVATE fettle_engine)
  add_dependencies(programs fettle-worker)
endif()
if(FETTLE_WORKER_ONLY)
  return()
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(fettle ${cli_sources})
target_link_libraries(fettle PRIVATE
  fettle_audit fettle_convert fettle_doctor fettle_install fettle_interop fettle_map fettle_predict fettle_report
  fettle_retrieve fettle_search fettle_serve fettle_upload CLI11::CLI11)
# CLI11 is slow to optimise, and parses one line in a program's life.
set_source_files_properties(cli/command_list.cpp cli/main.cpp cli/parser.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
# "fettle install" takes the shared libraries to a host in this folder. Unlike a RUNPATH, an RPATH also
# serves the libraries that those need.
set_target_properties(fettle PROPERTIES
  INSTALL_RPATH $ORIGIN/../lib/fettle/carried INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
target_link_options(fettle PRIVATE LINKER:--disable-new-dtags)
add_dependencies(programs fettle)

if(FETTLE_GUI)
  add_executable(fettle-gui gui/main.cpp)
  target_link_libraries(fettle-gui PRIVATE fettle_ui)
  add_dependencies(programs fettle-gui)
endif()
