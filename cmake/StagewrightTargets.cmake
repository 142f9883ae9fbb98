# Settings and helpers that every target shares.
#
# A Debug build compiles file by file with precompiled headers, which suits editing. Any other
# build joins files into units, which is several times faster from scratch and is what the linters
# read. A unit is a test program, or a library's folder with those below it. File-local names must
# be unique within their unit.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Otherwise such code must allow for another library's function of the same name, and inlines none.
if(NOT WIN32)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The linters need what moc writes, and get it without a build.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${STAGEWRIGHT_WERROR}>:-Werror>)
endif()
if(STAGEWRIGHT_SANITIZE)
    # Qt's assertions catch an index that is past a container's end but inside its allocation.
    add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer -gline-tables-only)
    add_link_options(-fsanitize=address,undefined)
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Declares a precompiled header that targets name after HEADERS.
function(stagewright_precompiled_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDES;LINKS")
    if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
        return()
    endif()
    file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "")
    add_library(${name}_headers OBJECT EXCLUDE_FROM_ALL
        ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
    target_link_libraries(${name}_headers PRIVATE ${arg_LINKS})
    target_precompile_headers(${name}_headers PRIVATE ${arg_INCLUDES})
endfunction()

set(STAGEWRIGHT_CORE_INCLUDES
    <QCoreApplication> <QDir> <QFile> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap>
    <QRegularExpression> <QSet> <QStringList> <algorithm> <functional> <memory> <optional>
    <stop_token> <variant>)
set(STAGEWRIGHT_WIDGET_INCLUDES
    ${STAGEWRIGHT_CORE_INCLUDES} <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog>
    <QGraphicsItem> <QGraphicsView> <QHeaderView> <QLabel> <QLineEdit> <QMainWindow> <QMenu>
    <QPainter> <QPushButton> <QStyledItemDelegate> <QTableView> <QTreeWidget>)
stagewright_precompiled_headers(core INCLUDES ${STAGEWRIGHT_CORE_INCLUDES} LINKS Qt6::Core)
stagewright_precompiled_headers(widget INCLUDES ${STAGEWRIGHT_WIDGET_INCLUDES} LINKS Qt6::Widgets)

# Gives a target its sources, compiled as the top of this file describes.
function(stagewright_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS" "FILES")
    target_sources(${target} PRIVATE ${arg_FILES})
    if(CMAKE_BUILD_TYPE STREQUAL "Debug")
        target_precompile_headers(${target} REUSE_FROM ${arg_HEADERS}_headers)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(file IN LISTS arg_FILES)
        cmake_path(RELATIVE_PATH file OUTPUT_VARIABLE path)
        set(group all)
        if(NOT arg_HEADERS MATCHES "_test$" AND path MATCHES "^([a-z]+)/")
            set(group ${CMAKE_MATCH_1})
        endif()
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# A static library of every source below the current folder, except main.cpp.
function(stagewright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC)
    if(arg_WIDGETS)
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        stagewright_sources(${name} HEADERS widget FILES ${files})
    else()
        stagewright_sources(${name} HEADERS core FILES ${files})
    endif()
endfunction()
