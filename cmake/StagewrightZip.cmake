# What the zip for Windows holds: the programs beside their libraries, so that nothing is installed.

install(TARGETS stagewright stagewright-cli DESTINATION .)
install(DIRECTORY docs resources/samples ${CMAKE_STAGING_PREFIX}/licences
    ${CMAKE_STAGING_PREFIX}/translations DESTINATION .)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION .)

file(GLOB libraries ${CMAKE_STAGING_PREFIX}/bin/*.dll)
list(FILTER libraries EXCLUDE REGEX Qt6Test)
install(FILES ${libraries} DESTINATION .)
install(FILES ${CMAKE_STAGING_PREFIX}/plugins/platforms/qwindows.dll DESTINATION platforms)
# Under wine, the system's own font engine leaves the text of one-line fields unpainted.
file(CONFIGURE OUTPUT qt.conf
    CONTENT "[Paths]\nPrefix = .\n[Platforms]\nWindowsArguments = fontengine=freetype\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME stagewright-${PROJECT_VERSION}-windows-x64)
set(CPACK_STRIP_FILES ON)
include(CPack)
