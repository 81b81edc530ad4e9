cmake_minimum_required(VERSION 3.25)
project(Orime VERSION 1.2.0 LANGUAGES CXX)
set(ORIME_RELEASE_DATE 2027-01-02)

option(ORIME_TESTS "Build the tests and benchmarks" ON)
option(ORIME_FUZZ "Build the fuzzers; the fuzz preset sets the flags that they need" OFF)
option(ORIME_WARNINGS_AS_ERRORS "Fail on a warning in the source; for CI, whose compiler is known" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Without this, the programs would not be position-independent, and their addresses not random.
include(CheckPIESupported)
check_pie_supported()
include(CheckLinkerFlag)
check_linker_flag(CXX LINKER:-z,relro,-z,now CAN_LOCK_RELOCATIONS)
if(CAN_LOCK_RELOCATIONS)
    add_link_options(LINKER:-z,relro,-z,now)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version HAS_LIBCXX)
check_cxx_symbol_exists(__cpp_lib_jthread version HAS_STOP_TOKEN)
if(HAS_LIBCXX)
    # Boost 1.74 does not know that libc++ has dropped std::unary_function and std::result_of.
    add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE BOOST_ASIO_HAS_STD_INVOKE_RESULT)
endif()
if(HAS_LIBCXX AND NOT HAS_STOP_TOKEN)
    # Until version 20, libc++ keeps std::stop_token behind this flag.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Relative paths let every clone share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)

# Gives a target the project's include root, version and warnings.
function(orime_configure target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE ORIME_VERSION="${PROJECT_VERSION}")
    # No fused multiply-add, so that a seed deals the same puzzle on every processor.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wno-sign-conversion -Wno-missing-field-initializers -ffp-contract=off)
    set_target_properties(${target} PROPERTIES
        COMPILE_WARNING_AS_ERROR ${ORIME_WARNINGS_AS_ERRORS} UNITY_BUILD_MODE GROUP)
    get_target_property(type ${target} TYPE)
    if(MINGW AND type STREQUAL EXECUTABLE)
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/thread_exit.cpp)
        # Else the main thread computes exp() and log() with more bits than the others, and gets other results.
        target_link_libraries(${target} PRIVATE -l:CRT_fp8.o)
    endif()
endfunction()

# The sources that lie directly in the given folders. A unity build compiles each folder as one unit, and goes on
# into the next while it has fewer files than ORIME_UNIT_FILES. Names in a unit's unnamed namespaces must differ.
function(orime_sources result)
    set(all)
    set(count ${ORIME_UNIT_FILES})
    foreach(folder IN LISTS ARGN)
        if(count GREATER_EQUAL ORIME_UNIT_FILES)
            string(MAKE_C_IDENTIFIER ${folder} group)
            set(count 0)
        endif()
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(LENGTH files more)
        math(EXPR count "${count} + ${more}")
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
        list(APPEND all ${files})
    endforeach()
    set(${result} ${all} PARENT_SCOPE)
endfunction()

# A library of the sources in the given folders, less any program's main.cpp.
function(orime_library target)
    orime_sources(files ${ARGN})
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${files})
    orime_configure(${target})
endfunction()

# On Windows, gives a program its icon, version and manifest.
function(orime_windows_program target description)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${target}.rc)
    endif()
endfunction()

# Each part may use only those above it.
set(ORIME_UNIT_FILES 0)
add_subdirectory(geometry)
add_subdirectory(generator)
add_subdirectory(game)
set(ORIME_UNIT_FILES 50) # from here on, each unit costs five seconds for Qt's headers alone
add_subdirectory(sync)
add_subdirectory(app)
if(NOT WIN32) # packaging/windows/ has its own scripts
    add_subdirectory(packaging)
endif()

if(ORIME_TESTS)
    enable_testing()
    add_subdirectory(tests)
elseif(ORIME_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
