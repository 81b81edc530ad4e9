# Cross-builds for 64-bit Windows. ORIME_WINDOWS_PREFIX, in the environment, is where dependencies.sh installs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
# One file with no DLLs, and as much stack as Linux gives.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/run-in-wine.sh)

set(CMAKE_FIND_ROOT_PATH $ENV{ORIME_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{ORIME_WINDOWS_PREFIX}/lib/pkgconfig)

# Qt's code generators are the system's own, which are of the same version.
file(GLOB host_cmake_folder /usr/lib/*/cmake/Qt6HostInfo)
cmake_path(GET host_cmake_folder PARENT_PATH host_cmake_folder)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_cmake_folder} CACHE PATH "")
