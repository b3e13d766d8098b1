# The source texts are English, so its file holds only the plural forms.
set(english rightwell_en.ts)
set(others rightwell_de.ts rightwell_es.ts rightwell_ja.ts)

add_library(rightwell_translations OBJECT)
target_link_libraries(rightwell_translations PRIVATE Qt6::Core)
qt_add_translation(compiled ${english} ${others} OPTIONS -silent)
qt_add_resources(rightwell_translations translations
    PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
set_target_properties(rightwell_translations PROPERTIES AUTOMOC OFF)

# Scans folders, not targets: the texts of the libraries belong in the same catalogue.
set(scan -silent -no-obsolete -locations none -disable-heuristic sametext
    -disable-heuristic similartext -tr-function-alias QT_TRANSLATE_NOOP+=TRANSLATABLE
    "${PROJECT_SOURCE_DIR}/app" "${PROJECT_SOURCE_DIR}/trainers")
set(RIGHTWELL_SCAN "${scan}" PARENT_SCOPE)
add_custom_target(update_translations
    COMMAND Qt6::lupdate -pluralonly ${scan} -ts ${english}
    COMMAND Qt6::lupdate ${scan} -ts ${others}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
