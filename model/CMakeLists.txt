find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# Compiled from its headers, it parses faster than as a shared library.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
pkg_check_modules(SIMDJSON REQUIRED IMPORTED_TARGET simdjson)
pkg_check_modules(FILE_READERS REQUIRED IMPORTED_TARGET expat icu-uc libzip uchardet zlib)

stagewright_library(model)
target_link_libraries(model PUBLIC Qt6::Core
    PRIVATE Threads::Threads PkgConfig::FILE_READERS PkgConfig::SIMDJSON)
target_include_directories(model SYSTEM PRIVATE ${TOML_INCLUDE_DIR})

find_library(CSV_LIBRARY csv REQUIRED)
# Debian's package with the shared library would bring Qt 5 along.
find_library(THRIFT_LIBRARY NAMES libthrift.a thrift REQUIRED)
target_link_libraries(model PRIVATE ${CSV_LIBRARY} ${THRIFT_LIBRARY})
