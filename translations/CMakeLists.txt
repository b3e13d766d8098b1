# The source texts are English, so its file holds only the plural forms.
set(catalogues rightwell_en.ts)

add_library(rightwell_translations OBJECT)
target_link_libraries(rightwell_translations PRIVATE Qt6::Core)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(rightwell_translations translations
    PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
set_target_properties(rightwell_translations PROPERTIES AUTOMOC OFF)

# Scans folders, not targets: the texts of the libraries belong in the same catalogue.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -no-obsolete -locations none -pluralonly
            -tr-function-alias QT_TRANSLATE_NOOP+=TRANSLATABLE
            "${PROJECT_SOURCE_DIR}/app" "${PROJECT_SOURCE_DIR}/trainers" -ts ${catalogues}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
