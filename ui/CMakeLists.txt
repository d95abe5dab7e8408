file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(fettle_ui STATIC ${sources})
set_target_properties(fettle_ui PROPERTIES AUTOMOC ON)
fettle_group_by_folder(fettle_ui)
target_compile_definitions(fettle_ui PRIVATE QCUSTOMPLOT_USE_LIBRARY)
# The window waits for people, not for its own code, and this halves its build.
target_compile_options(fettle_ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(fettle_ui
  PUBLIC fettle_audit fettle_doctor fettle_install fettle_interop fettle_map fettle_predict fettle_results fettle_search Qt6::Widgets
  PRIVATE fettle_convert fettle_report fettle_retrieve fettle_serve fettle_upload Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(fettle_ui resources PREFIX / BASE ${resources} FILES ${icons} ${resources}/theme.json ${resources}/style.qss)

set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS ${docs}/*.md)
file(GLOB pictures CONFIGURE_DEPENDS ${docs}/images/*.png)
qt_add_resources(fettle_ui manual_pages PREFIX /docs BASE ${docs} FILES ${pages})
qt_add_resources(fettle_ui manual_pictures PREFIX /docs BASE ${docs} FILES ${pictures})

# The window looks for these in ../share/fettle from its own folder.
file(GLOB shipped CONFIGURE_DEPENDS RELATIVE ${resources} ${resources}/example/* ${resources}/templates/*)
foreach(file ${shipped})
  configure_file(${resources}/${file} ${PROJECT_BINARY_DIR}/share/fettle/${file} COPYONLY)
endforeach()

find_program(LRELEASE NAMES lrelease-qt6 lrelease NAMES_PER_DIR HINTS /usr/lib/qt6/bin REQUIRED)
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(compiled)
foreach(source ${languages})
  get_filename_component(name ${source} NAME_WE)
  list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${name}.qm COMMAND ${LRELEASE} -silent ${source} -qm ${name}.qm DEPENDS ${source})
endforeach()
if(compiled)
  qt_add_resources(fettle_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endif()
