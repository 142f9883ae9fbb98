# Builds for 64-bit Windows with Debian's MinGW-w64. CMAKE_STAGING_PREFIX names the folder of the
# libraries that scripts/lib/windows-libraries.sh has built.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# Only the POSIX variant has std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# Each trial compilation reads this file again, and would change the environment without it.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_STAGING_PREFIX)
set(CMAKE_FIND_ROOT_PATH ${CMAKE_STAGING_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_STAGING_PREFIX}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)

# moc, rcc and lrelease are Debian's own, of the same version.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_packages /usr/lib/*/cmake/Qt6HostInfo)
cmake_path(GET host_packages PARENT_PATH host_packages)
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
